/* Finds the moves with which a shot can begin. */
#pragma once

#include "draughts/moves/generator.h"
#include "draughts/moves/stepping.h"

/* Whether the opponent must capture after the move. */
static inline bool draughts_forces_capture(const struct draughts_variant *variant,
                                           const struct draughts_board *board, struct move move)
{
    struct draughts_board next = *board;
    board_move(variant->movement, &next, board->turn, move);
    return draughts_capturers(variant, &next, next.turn) != 0;
}
