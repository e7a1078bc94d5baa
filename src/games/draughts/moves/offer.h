#pragma once

#include "draughts/moves/generator.h"
#include "draughts/moves/stepping.h"

/* A move that makes the opponent capture, as every shot begins. */
static inline bool draughts_is_offer(const struct draughts_variant *variant,
                                     const struct draughts_board *board, struct move move)
{
    struct draughts_board next = *board;
    board_move(variant->movement, &next, board->turn, move);
    return draughts_capturers(variant, &next, next.turn) != 0;
}
