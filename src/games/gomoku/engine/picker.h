/* The moves of a node, one at a time and the most promising first. */
#pragma once

#include "gomoku/engine/threats.h"

/* Which points have refuted moves so far, by colour. */
struct move_history {
    int16_t merits[2][POINT_COUNT];
    uint16_t answers[2][POINT_COUNT]; /* to the opponent's last point */
};

enum pick_stage { PICK_FAVOURITE, PICK_NEAR, PICK_FAR, PICK_LAST };

struct picker {
    struct board *board;
    const struct move_history *history;
    int favourite; /* from the hash table, so it may be any number below POINT_COUNT */
    int answer;
    enum pick_stage stage; /* what comes when the present moves run out */
    int count;
    int32_t moves[MOST_POINTS]; /* a priority above a point */
};

/* Picks from `forced` or, if that is NULL, from all legal points: the near ones, then the rest. */
void gomoku_picker_start(struct picker *picker, struct board *board,
                         const struct move_history *history, int favourite, int last_point,
                         const struct points *forced);

/* NO_POINT when none is left. */
int gomoku_pick(struct picker *picker);

/* Leaves out from now on the points where neither side would make a three or more. */
void gomoku_pick_only_sharp(struct picker *picker);

/* For each row, a bit for each point that is close to a stone. On an empty board, the centre. */
void gomoku_find_near(const struct board *board, uint32_t near[STRIDE]);

/* Moves a point's merit up or down, by less the further it has already gone that way. */
void gomoku_credit(struct move_history *history, dmk_colour colour, int point, int bonus);
