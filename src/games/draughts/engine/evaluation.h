/* What a position is worth without searching. The search tells the evaluator of its root and of
 * each move, and knows nothing else of it. */
#pragma once

#include "draughts/engine/trained.h"
#include "search/score.h"

/* Sums over one side's pieces, which a move changes in a few terms. Worths are multiplied by the
 * width of the board less one, so that they are whole numbers on any board. */
struct piece_sums {
    int early; /* what their squares are worth on a full board */
    int late;  /* and on an empty one */
    int lean;  /* how far the men stand to the right of the middle, in half files */
};

struct draughts_evaluator {
    const struct draughts_variant *variant;
    const struct network *network;          /* NULL for the untrained evaluation */
    struct piece_sums sums[MAX_PLY + 1][2]; /* its own, for each ply and colour */
    struct trained_evaluator trained;
};

/* Makes `board` the position at ply 0. The evaluator starts zeroed. */
void draughts_evaluator_root(struct draughts_evaluator *evaluator,
                             const struct draughts_variant *variant, const struct network *network,
                             const struct draughts_board *board);

/* Makes the position at `ply + 1` the one after `move` on `board`, which is the one at `ply`. */
void draughts_evaluator_push(struct draughts_evaluator *evaluator, int ply,
                             const struct draughts_board *board, const struct move *move);

/* For the side to move on `board`, which is the position at `ply`. */
int draughts_evaluate(struct draughts_evaluator *evaluator, int ply,
                      const struct draughts_board *board);

/* From White's view, on any set-up. */
int draughts_evaluate_setup(const struct setup *setup);

/* What the evaluation adds to a network's score for the mover. */
int draughts_network_bonus(const struct draughts_variant *variant,
                           const struct draughts_board *board);
