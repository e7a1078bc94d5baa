/* A line of play with its boards and its running count of material, for the motifs to read. */
#pragma once

#include "core/motif.h"
#include "draughts/coach/tactics.h"

/* The board before a move of the line, or after the last. */
struct line_position {
    struct draughts_board board;
    int gain;   /* since the start, as `draughts_worth` counts */
    bool quiet; /* no capture is due */
};

struct draughts_line {
    dmk_colour gainer;
    int length;
    struct move moves[MAX_PROOF];
    struct line_position positions[MAX_PROOF + 1];
};

/* A line that breaks off among captures is played out. */
void draughts_line_start(struct draughts_line *line, struct tactics *tactics,
                         const struct position *position, struct forecast forecast);

/* Puts `moves` in the place of those from `ply` on. */
void draughts_line_branch(struct draughts_line *line, struct tactics *tactics, int ply,
                          const struct move *moves, int count);

static inline bool line_gainer_moves(const struct draughts_line *line, int ply)
{
    return line->positions[ply].board.turn == line->gainer;
}

/* The first ply from `ply` on at which the gainer's opponent has a free move, or the end. */
int draughts_line_forced_until(const struct draughts_line *line, int ply);

/* The gain at the first quiet position from `ply` on, or at the end. */
int draughts_line_gain_by(const struct draughts_line *line, int ply);

/* Where the piece on `square` at ply `from` stands at `to`, or NO_SQUARE once it is taken. */
int draughts_line_follow(const struct draughts_line *line, int square, int from, int to);

/* The first ply at which a colour crowns a man, or -1. */
int draughts_line_crowning(const struct draughts_line *line, dmk_colour colour);

struct pieces {
    int men;
    int kings;
};

/* What a colour loses before `end`. */
struct pieces draughts_line_losses(const struct draughts_line *line, dmk_colour colour, int end);
