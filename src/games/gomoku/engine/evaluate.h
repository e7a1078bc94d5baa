/* How good a position looks, and how urgent a move, by the board's weights. */
#pragma once

#include "gomoku/engine/board.h"
#include "nn/network.h"
#include "search/score.h"

/* The search keeps the scores beyond this for games that seem decided but are not proved so. */
enum { EVALUATION_LIMIT = SCORE_EVALUATION_LIMIT / 2 };

static inline int gomoku_standoff(const struct board *board)
{
    const dmk_colour mover = board->stones.turn;
    return (int)(board_greatest_threat(board, mover) * THREAT_COUNT +
                 board_greatest_threat(board, opposite(mover)));
}

/* For the side to move. */
static inline int gomoku_evaluate(const struct board *board)
{
    const struct gomoku_weights *weights = board->weights;
    const int64_t sum =
        board->totals.scores[board->stones.turn] + weights->biases[gomoku_standoff(board)];
    return clamp_int((int)(sum * weights->scale / DIRECT_ONE), -EVALUATION_LIMIT, EVALUATION_LIMIT);
}

static inline int gomoku_urgency(const struct board *board, int point)
{
    const dmk_colour mover = board->stones.turn;
    const dmk_colour waiter = opposite(mover);
    const int attack = board->prospects[mover][point].class_index;
    const int defence = board->prospects[waiter][point].class_index;
    return board->weights->urgencies[mover][attack][ROLE_MOVER] +
           board->weights->urgencies[waiter][defence][ROLE_WAITER];
}

/* From White's view. */
int gomoku_evaluate_setup(const struct setup *setup);
