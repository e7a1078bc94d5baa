/* The network's evaluation. A ply's sums are made only when its score is asked for, from how its
 * board differs from the last one on the line that has them. So an exchange costs one update. */
#pragma once

#include "draughts/features.h"
#include "nn/accumulator.h"
#include "search/score.h"

_Static_assert((int)MOST_PATCHES == (int)LANE_COUNT, "one addition updates a side's patches");

struct trained_ply {
    struct accumulator sums[2]; /* as each colour sees the board, */
    lanes patches[2];           /* and their contents */
    struct draughts_board board;
};

struct trained_evaluator {
    const struct network *network;
    struct feature_map map;
    bool is_fast;                                   /* whether TARGET_FAST code is used */
    lanes digits[PIECE_KINDS][MOST_SQUARE_BITS][2]; /* what a piece adds to `patches` */
    bool is_known[MAX_PLY + 1];
    struct trained_ply plies[MAX_PLY + 1];
};

/* Makes `board` the position at ply 0. The evaluator starts zeroed. */
void draughts_trained_root(struct trained_evaluator *evaluator,
                           const struct draughts_variant *variant, const struct network *network,
                           const struct draughts_board *board);

/* Says that another position now stands at `ply`. */
static inline void trained_forget(struct trained_evaluator *evaluator, int ply)
{
    evaluator->is_known[ply] = false;
}

/* For the side to move on `board`, which is the position at `ply`. */
int draughts_trained_score(struct trained_evaluator *evaluator, int ply,
                           const struct draughts_board *board);
