/* The network's evaluation. A ply's accumulators are brought up to date only when its score is
 * asked for, since many nodes end before that. Part of the kernel. */
#pragma once

#include "chess/engine/evaluator.h"
#include "chess/features.h"
#include "chess/kernel.h"

KERNEL NEVER_INLINE void refresh_sums(const struct network *network, struct evaluator_ply *ply,
                                      dmk_colour side)
{
    int features[SQUARES];
    const struct feature_span all = {features, list_features(ply->board, side, features)};
    accumulator_clear(&ply->sums[side], network);
    accumulator_change(&ply->sums[side], &ply->sums[side], network, all, (struct feature_span){0});
    ply->has_sums[side] = true;
}

/* Makes a ply's sums from those of the ply before. */
static ALWAYS_INLINE void advance_sums(const struct network *network, struct evaluator_ply *ply,
                                       dmk_colour side, int orientation)
{
    const struct chess_board *before = ply[-1].board;
    const struct accumulator *old = &ply[-1].sums[side];
    struct accumulator *sums = &ply->sums[side];
    const chess_move move = ply->arrival;
    const dmk_colour us = before->turn;
    ply->has_sums[side] = true;
    if (move == NO_CHESS_MOVE) {
        accumulator_change(sums, old, network, (struct feature_span){0}, (struct feature_span){0});
        return;
    }

    const int landing = move_landing(move);
    int added[2] = {feature_of(side, orientation, us, ply->board->piece_on[landing], landing)};
    int removed[2] = {
        feature_of(side, orientation, us, moved_piece(before, move), move_from(move))};
    const enum piece taken = taken_piece(before, move);
    if (taken != NO_PIECE) {
        const int square = move_kind(move) == EN_PASSANT ? passed_pawn_square(landing) : landing;
        removed[1] = feature_of(side, orientation, opposite(us), taken, square);
        accumulator_change(sums, old, network, (struct feature_span){added, 1},
                           (struct feature_span){removed, 2});
    } else if (UNLIKELY(move_kind(move) == CASTLING)) {
        added[1] = feature_of(side, orientation, us, ROOK, castled_rook(move));
        removed[1] = feature_of(side, orientation, us, ROOK, move_to(move));
        accumulator_change(sums, old, network, (struct feature_span){added, 2},
                           (struct feature_span){removed, 2});
    } else {
        accumulator_change(sums, old, network, (struct feature_span){added, 1},
                           (struct feature_span){removed, 1});
    }
}

static ALWAYS_INLINE int orientation_at(const struct evaluator_ply *ply, dmk_colour side)
{
    return orientation_of(side, king_square(ply->board, side));
}

/* The root always has its sums, which ends the walk back. */
static ALWAYS_INLINE void update_sums(const struct network *network, struct evaluator_ply *ply,
                                      dmk_colour side)
{
    const int orientation = orientation_at(ply, side);
    struct evaluator_ply *known = ply;
    while (!known->has_sums[side]) {
        known--;
        /* A king that crosses the middle mirrors every feature of its side. */
        if (UNLIKELY(orientation_at(known, side) != orientation)) {
            refresh_sums(network, ply, side);
            return;
        }
    }
    while (known < ply) {
        advance_sums(network, ++known, side, orientation);
    }
}

/* For the side to move. */
KERNEL int trained_score(const struct network *network, struct evaluator_ply *ply)
{
    const dmk_colour us = ply->board->turn;
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        update_sums(network, ply, side);
    }
    const int score =
        network_score(network, &ply->sums[us], &ply->sums[opposite(us)], 0, bucket_of(ply->board));
    return clamp_int(score, -SCORE_EVALUATION_LIMIT, SCORE_EVALUATION_LIMIT);
}
