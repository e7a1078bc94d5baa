/* A line of play with its boards and its running count of material, for the motifs to read. */
#pragma once

#include "core/motif.h"
#include "draughts/coach/tactics.h"

/* The board before a move of the line, or after the last. */
struct stop {
    struct draughts_board board;
    int gain;   /* since the start, as `draughts_worth` counts */
    bool quiet; /* no capture is due */
};

struct course {
    dmk_colour gainer;
    int length;
    struct move moves[MAX_PROOF];
    struct stop stops[MAX_PROOF + 1];
};

/* A line that breaks off among captures is played out. */
void draughts_course_start(struct course *course, struct tactics *tactics,
                           const struct position *position, struct forecast line);

/* Puts `moves` in the place of those from `ply` on. */
void draughts_course_branch(struct course *course, struct tactics *tactics, int ply,
                            const struct move *moves, int count);

static inline bool course_gainer_moves(const struct course *course, int ply)
{
    return course->stops[ply].board.turn == course->gainer;
}

/* The first ply from `ply` on at which the gainer's opponent has a free move, or the end. */
int draughts_course_forced_until(const struct course *course, int ply);

/* The gain at the first quiet stop from `ply` on, or at the end. */
int draughts_course_gain_by(const struct course *course, int ply);

/* Where the piece on `square` at ply `from` stands at `to`, or NO_SQUARE once it is taken. */
int draughts_course_follow(const struct course *course, int square, int from, int to);

/* The first ply at which a colour crowns a man, or -1. */
int draughts_course_crowning(const struct course *course, dmk_colour colour);

struct pieces {
    int men;
    int kings;
};

/* What a colour loses before `end`. */
struct pieces draughts_course_losses(const struct course *course, dmk_colour colour, int end);
