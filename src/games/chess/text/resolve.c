/* From a request to the legal move that it means, by looking back from its target. */
#include <stdlib.h>

#include "chess/text/names.h"
#include "chess/text/notation.h"

dmk_status chess_resolve_castling(const struct chess_board *board, bool is_short, struct move *move,
                                  struct fault *fault)
{
    const int king = king_square(board, board->turn);
    chess_move castling = NO_CHESS_MOVE;
    for (bitboard rooks = board->castling & board->sides[board->turn]; rooks != 0;) {
        const int rook = bits_pop(&rooks);
        if ((rook > king) == is_short) {
            castling = move_make(king, rook, CASTLING);
        }
    }
    if (castling == NO_CHESS_MOVE || !castling_is_legal(board, castling)) {
        return chess_refuse_castling(board, castling, fault);
    }
    *move = move_widen(castling);
    return DMK_OK;
}

/* Whether it takes the king from its named square to a rook that may castle, or to where castling
 * ends if that is more than a step away. */
static bool asks_to_castle(const struct chess_board *board, const struct request *request)
{
    const dmk_colour us = board->turn;
    const int king = king_square(board, us);
    const int to = request->to;
    if (request->origins != bit_at(king) || request->promotion != NO_PIECE ||
        (request->piece != NO_PIECE && request->piece != KING)) {
        return false;
    }
    const bool at_home = rank_of(king) == own_rank(us, 0);
    return bits_have(board->castling & board->sides[us], to) ||
           (at_home && abs(to - king) > 1 && to == castled_king(move_make(king, to, CASTLING)));
}

static NEVER_INLINE dmk_status refuse_ambiguity(const struct chess_board *board, bitboard origins,
                                                int to, struct fault *fault)
{
    char candidates[sizeof "Qa1xb2+, " * 8];
    struct buffer out = buffer_over(candidates, sizeof candidates);
    while (origins != 0) {
        const chess_move move = move_between(board, bits_pop(&origins), to, QUEEN);
        chess_write_algebraic(board, move, NOTATION_STANDARD, &out);
        buffer_add(&out, origins != 0 ? ", " : "");
    }
    return FAIL(fault, DMK_AMBIGUOUS_MOVE, "that is ambiguous: choose one of {0}",
                as_moves(candidates));
}

static dmk_status settle_promotion(int from, const struct request *request, struct move *move,
                                   struct fault *fault)
{
    if (request->promotion == PAWN || request->promotion == KING) {
        return FAIL(fault, DMK_ILLEGAL_MOVE,
                    "a pawn promotes to a queen, a rook, a bishop or a knight");
    }
    if (request->promotion == NO_PIECE) {
        *move = move_widen(promotion_make(from, request->to, QUEEN));
        return FAIL(fault, DMK_INCOMPLETE_MOVE,
                    "say which piece the pawn promotes to: a queen, a rook, a bishop or a knight");
    }
    *move = move_widen(promotion_make(from, request->to, request->promotion));
    return DMK_OK;
}

dmk_status chess_resolve(const struct chess_board *board, const struct request *request,
                         struct move *move, struct fault *fault)
{
    const int to = request->to;
    if (UNLIKELY(asks_to_castle(board, request))) {
        return chess_resolve_castling(board, to > bits_lowest(request->origins), move, fault);
    }
    const enum piece piece = request->piece != NO_PIECE
                                 ? request->piece
                                 : board->piece_on[bits_lowest(request->origins)];
    const bitboard origins =
        legal_origins(board, origins_of(board, piece, to) & request->origins, to);
    if (UNLIKELY(origins == 0)) {
        return chess_refuse(board, request, fault);
    }
    if (UNLIKELY(bits_several(origins))) {
        return refuse_ambiguity(board, origins, to, fault);
    }

    const chess_move found = move_between(board, bits_lowest(origins), to, QUEEN);
    if (UNLIKELY(move_promotion(found) != NO_PIECE)) {
        return settle_promotion(move_from(found), request, move, fault);
    }
    if (UNLIKELY(request->promotion != NO_PIECE)) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "only a pawn that reaches the last rank promotes");
    }
    *move = move_widen(found);
    return DMK_OK;
}
