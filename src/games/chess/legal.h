/* Whether one move is legal, found without listing the others. */
#pragma once

#include "chess/board.h"

/* Where pawns of the side to move can go by one step or two. */
static ALWAYS_INLINE bitboard pawn_pushes(dmk_colour us, bitboard pawns, bitboard occupied)
{
    const bitboard one_step = shift_ahead(us, pawns) & ~occupied;
    return one_step | (shift_ahead(us, one_step & rank_squares(own_rank(us, 2))) & ~occupied);
}

/* From where a pawn could be pushed to an empty square. */
static ALWAYS_INLINE bitboard push_origins(dmk_colour us, int to, bitboard occupied)
{
    const bitboard behind = shift_ahead(opposite(us), bit_at(to));
    const bitboard further = shift_ahead(opposite(us), behind & ~occupied);
    return behind | (further & rank_squares(own_rank(us, 1)));
}

/* The squares on which a pawn of the side to move finds something to take. */
static ALWAYS_INLINE bitboard pawn_prey(const struct chess_board *board)
{
    const bitboard passed = board->en_passant != NO_SQUARE ? bit_at(board->en_passant) : 0;
    return board->sides[opposite(board->turn)] | passed;
}

/* Where a piece of the side to move could go if its king did not matter. Castling is left out. */
static ALWAYS_INLINE bitboard piece_targets(const struct chess_board *board, int from)
{
    const dmk_colour us = board->turn;
    if (board->piece_on[from] == PAWN) {
        return pawn_pushes(us, bit_at(from), occupied_squares(board)) |
               (pawn_attacks(us, from) & pawn_prey(board));
    }
    return piece_attacks(board->piece_on[from], from, occupied_squares(board)) & ~board->sides[us];
}

/* The move of a piece to one of its targets. `promotion` counts only where a pawn needs one. */
static ALWAYS_INLINE chess_move move_between(const struct chess_board *board, int from, int to,
                                             enum piece promotion)
{
    if (board->piece_on[from] != PAWN) {
        return move_make(from, to, PLAIN_MOVE);
    }
    if (bits_have(BACK_RANKS, to)) {
        return promotion_make(from, to, promotion);
    }
    if (file_of(to) != file_of(from) && board->piece_on[to] == NO_PIECE) {
        return move_make(from, to, EN_PASSANT);
    }
    return move_make(from, to, to - from == 2 * pawn_step(board->turn) ? DOUBLE_STEP : PLAIN_MOVE);
}

/* The pieces that would attack the mover's king after a move that is not castling. */
static ALWAYS_INLINE bitboard checkers_after(const struct chess_board *board, chess_move move)
{
    const int from = move_from(move);
    const int to = move_to(move);
    const bitboard taken = bit_at(move_kind(move) == EN_PASSANT ? passed_pawn_square(to) : to);
    const bitboard occupied = (occupied_squares(board) & ~bit_at(from) & ~taken) | bit_at(to);
    const int king = board->piece_on[from] == KING ? to : king_square(board, board->turn);
    return all_attackers(board, king, occupied) & board->sides[opposite(board->turn)] & ~taken;
}

/* The pawns that may take en passant on `target`. Without a single king, none is ever pinned. */
static ALWAYS_INLINE bitboard en_passant_takers(const struct chess_board *board, int target)
{
    const dmk_colour us = board->turn;
    bitboard takers = pawn_attacks(opposite(us), target) & pieces_of(board, us, PAWN);
    for (bitboard rest = has_one_king(board, us) ? takers : 0; rest != 0;) {
        const int from = bits_pop(&rest);
        if (checkers_after(board, move_make(from, target, EN_PASSANT)) != 0) {
            takers ^= bit_at(from);
        }
    }
    return takers;
}

/* The other pieces that stand in the way of the king or the rook. */
static ALWAYS_INLINE bitboard castling_obstacles(const struct chess_board *board, chess_move move)
{
    const int king = move_from(move);
    const int rook = move_to(move);
    const bitboard paths =
        squares_up_to(king, castled_king(move)) | squares_up_to(rook, castled_rook(move));
    return paths & occupied_squares(board) & ~bit_at(king) & ~bit_at(rook);
}

/* The attacked squares among those that the king crosses or lands on. The rook is lifted first,
 * since in Chess960 it may be all that shields them. */
static inline bitboard castling_hazards(const struct chess_board *board, chess_move move)
{
    const bitboard occupied = occupied_squares(board) ^ bit_at(move_to(move));
    bitboard hazards = 0;
    for (bitboard path = squares_up_to(move_from(move), castled_king(move)); path != 0;) {
        const int square = bits_pop(&path);
        if ((all_attackers(board, square, occupied) & board->sides[opposite(board->turn)]) != 0) {
            hazards |= bit_at(square);
        }
    }
    return hazards;
}

static inline bool castling_is_legal(const struct chess_board *board, chess_move move)
{
    return moved_piece(board, move) == KING &&
           bits_have(board->castling & board->sides[board->turn], move_to(move)) &&
           castling_obstacles(board, move) == 0 && !in_check(board) &&
           castling_hazards(board, move) == 0;
}

/* Takes any 16 bits, such as a move that was stored for another position. */
static ALWAYS_INLINE bool move_is_legal(const struct chess_board *board, chess_move move)
{
    const int from = move_from(move);
    const int to = move_to(move);
    if (!bits_have(board->sides[board->turn], from)) {
        return false;
    }
    if (move_kind(move) == CASTLING) {
        return castling_is_legal(board, move);
    }
    const enum piece promotion = clamp_int(move_promotion(move), KNIGHT, QUEEN);
    return bits_have(piece_targets(board, from), to) &&
           move == move_between(board, from, to, promotion) && checkers_after(board, move) == 0;
}

/* The pieces of one kind, of the side to move, that have `to` among their targets. */
static ALWAYS_INLINE bitboard origins_of(const struct chess_board *board, enum piece piece, int to)
{
    const dmk_colour us = board->turn;
    const bitboard occupied = occupied_squares(board);
    const bitboard ours = pieces_of(board, us, piece);
    if (bits_have(board->sides[us], to)) {
        return 0;
    }
    if (piece != PAWN) {
        return piece_attacks(piece, to, occupied) & ours;
    }
    if (bits_have(pawn_prey(board), to)) {
        return pawn_attacks(opposite(us), to) & ours;
    }
    return push_origins(us, to, occupied) & ours;
}

/* Those of the origins from which the move leaves the king safe. */
static ALWAYS_INLINE bitboard legal_origins(const struct chess_board *board, bitboard origins,
                                            int to)
{
    for (bitboard rest = origins; rest != 0;) {
        const int from = bits_pop(&rest);
        if (checkers_after(board, move_between(board, from, to, QUEEN)) != 0) {
            origins ^= bit_at(from);
        }
    }
    return origins;
}
