/* The network's evaluation. It keeps the sums of the board that it scored last, and updates them by
 * how the next one differs. In a search that is a move or two, and an exchange mostly cancels out,
 * so it is as quick as sums for each ply would be. */
#pragma once

#include "draughts/engine/features.h"
#include "nn/accumulator.h"

_Static_assert((int)MOST_PATCHES == (int)LANE_COUNT, "one addition updates a side's patches");

/* What a piece on a square adds to each colour's view. */
struct placed_piece {
    lanes digits[2];
    int features[2];
};

struct trained_evaluator {
    struct accumulator sums[2]; /* of `board`, as each colour sees it */
    lanes patches[2];           /* likewise, their contents */
    struct draughts_board board;
    const struct network *network;
    struct feature_map map;
    bool is_fast; /* whether TARGET_FAST code is used */
    struct placed_piece placed[MOST_SQUARE_BITS][PIECE_KINDS];
};

/* Takes up a network. The evaluator starts zeroed. */
void draughts_trained_start(struct trained_evaluator *evaluator,
                            const struct draughts_variant *variant, const struct network *network);

/* For the side to move. */
int draughts_trained_score(struct trained_evaluator *evaluator, const struct draughts_board *board);
