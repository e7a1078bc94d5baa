/* The score where a search stops, for lessons 7 and 8. */
#pragma once

#include "evaluate.h"

enum { MATE = 30000, BEYOND_MATE = 31000 };

/* For the side to move. A mate counts for more the more depth is left, since it comes sooner. */
static inline int final_score(const dmk_game *game, int depth)
{
    const dmk_board *board = dmk_game_board(game);
    if (dmk_game_ending(game) != NULL) {
        return dmk_game_winner(game) == DMK_NOBODY ? 0 : -MATE - depth;
    }
    return dmk_board_turn(board) == DMK_WHITE ? evaluate(board, NULL) : -evaluate(board, NULL);
}
