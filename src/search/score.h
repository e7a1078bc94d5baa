/* Scores, for the side to move, in hundredths of a pawn or man. They fit 16 bits. */
#pragma once

#include "core/move.h"

enum {
    MAX_PLY = 200,   /* no search goes deeper, extensions and quiescence included */
    MAX_DEPTH = 120, /* the last iteration */

    SCORE_DRAW = 0,
    SCORE_EVALUATION_LIMIT = 20000, /* evaluations stay within this */
    SCORE_DECISIVE = 29000,         /* from here up, a score counts plies from the root */
    SCORE_TABLE_WIN = 30000,        /* less the plies to an endgame that is known to be won */
    SCORE_MATE_BOUND = 31000,
    SCORE_MATE = 32000, /* less the plies to the move that wins the game, in any game */
    SCORE_INFINITE = 32001,
    SCORE_NONE = 32002
};

/* The game ends, won or lost, once `ply` moves have been played from the root. */
static inline int score_win_at(int ply)
{
    return SCORE_MATE - ply;
}

static inline int score_loss_at(int ply)
{
    return ply - SCORE_MATE;
}

static inline bool score_is_mate(int score)
{
    return score >= SCORE_MATE_BOUND || score <= -SCORE_MATE_BOUND;
}

static inline bool score_is_decisive(int score)
{
    return score >= SCORE_DECISIVE || score <= -SCORE_DECISIVE;
}

static inline int score_mate_plies(int score)
{
    return SCORE_MATE - (score < 0 ? -score : score);
}

/* In whole moves, and negative for the side that loses. */
static inline int score_mate_moves(int score)
{
    const int moves = (score_mate_plies(score) + 1) / 2;
    return score > 0 ? moves : -moves;
}

/* The moves that a search expects. */
struct line {
    int length;
    struct move moves[MAX_PLY];
};
