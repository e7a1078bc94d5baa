/* Counts leaves. Part of the kernel. */
#pragma once

#include "chess/generate.h"
#include "chess/kernel.h"
#include "chess/play.h"

KERNEL uint64_t count_leaves(const struct chess_board *board, int depth);

static ALWAYS_INLINE uint64_t count_leaves_for(const struct chess_board *board, dmk_colour us,
                                               int depth)
{
    chess_move moves[MAX_CHESS_MOVES];
    const struct move_masks masks = find_move_masks(board, us);
    const int count = list_legal_moves(board, us, &masks, ALL_MOVES, moves);
    if (depth == 1) {
        return (uint64_t)count;
    }

    uint64_t leaves = 0;
    if (depth == 2) {
        /* This board never leaves the loop, so the compiler drops its key and counters. */
        for (int i = 0; i < count; i++) {
            struct chess_board last = *board;
            play_move(&last, us, moves[i]);
            leaves += (uint64_t)count_legal_moves(&last, opposite(us));
        }
        return leaves;
    }
    for (int i = 0; i < count; i++) {
        struct chess_board next = *board;
        play_move(&next, us, moves[i]);
        leaves += count_leaves(&next, depth - 1);
    }
    return leaves;
}

KERNEL uint64_t count_leaves(const struct chess_board *board, int depth)
{
    return board->turn == DMK_WHITE ? count_leaves_for(board, DMK_WHITE, depth)
                                    : count_leaves_for(board, DMK_BLACK, depth);
}
