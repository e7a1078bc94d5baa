/* Static exchange evaluation: what a move wins once both sides have traded on its square for as
 * long as that pays. Pins are ignored. Part of the kernel. */
#pragma once

#include "chess/kernel.h"

/* The king outweighs all else, so it never takes a defended piece. */
static const int exchange_value[PIECE_KINDS] = {0, 100, 325, 325, 500, 975, 20000};

/* What the move wins before any reply. */
static ALWAYS_INLINE int immediate_gain(const struct chess_board *board, chess_move move)
{
    const enum piece promotion = move_promotion(move);
    return exchange_value[taken_piece(board, move)] +
           (promotion != NO_PIECE ? exchange_value[promotion] - exchange_value[PAWN] : 0);
}

KERNEL bool exchange_gains(const struct chess_board *board, chess_move move, int threshold)
{
    const int to = move_to(move);
    enum piece exposed =
        move_promotion(move) != NO_PIECE ? move_promotion(move) : moved_piece(board, move);

    /* How far the side that has just moved is ahead of what it needs. */
    int surplus = immediate_gain(board, move) - threshold;
    if (surplus < 0 || surplus >= exchange_value[exposed] || exposed == KING) {
        return surplus >= 0;
    }

    bitboard occupied = occupied_squares(board) ^ bit_at(move_from(move));
    if (move_kind(move) == EN_PASSANT) {
        occupied ^= bit_at(passed_pawn_square(to));
    }
    bitboard attackers = all_attackers(board, to, occupied) & occupied;
    dmk_colour ahead = board->turn;
    while (surplus < exchange_value[exposed]) {
        const bitboard takers = attackers & board->sides[opposite(ahead)];
        if (takers == 0) {
            break;
        }
        /* The mover needs to reach the threshold, and so the other side to pass it by one. */
        surplus = exchange_value[exposed] - surplus - 1;
        ahead = opposite(ahead);
        for (exposed = PAWN; (takers & board->pieces[exposed]) == 0;) {
            exposed++;
        }
        occupied ^= bit_at(bits_lowest(takers & board->pieces[exposed]));
        attackers |= (bishop_attacks(to, occupied) & diagonal_sliders(board)) |
                     (rook_attacks(to, occupied) & straight_sliders(board));
        attackers &= occupied;
    }
    return ahead == board->turn;
}
