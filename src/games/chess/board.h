/* A chess board, a move on it, and simple queries about both. */
#pragma once

#include "chess/bitboard.h"
#include "core/rules.h"

/* Any arrangement of pieces. It is small enough to copy for each move, so nothing is undone. */
struct MAY_ALIAS chess_board {
    bitboard pieces[PIECE_KINDS]; /* of both colours; always empty for NO_PIECE */
    bitboard sides[2];
    bitboard castling; /* the rooks that may still castle, with their side's only king */
    uint64_t key;
    uint8_t piece_on[SQUARES];
    dmk_colour turn;
    int en_passant;  /* NO_SQUARE unless the capture is legal */
    int quiet_plies; /* since the last capture or pawn move */
    int move_number;
};

_Static_assert(sizeof(struct chess_board) <= STATE_BYTES, "the board must fit a set-up");

/* Six bits each for the origin and the target, then the kind. Castling is aimed at the rook. */
typedef uint16_t chess_move;

enum { NO_CHESS_MOVE = 0 };

/* A promotion's kind is PROMOTION plus the new piece's distance from KNIGHT. */
enum move_kind { PLAIN_MOVE, DOUBLE_STEP, CASTLING, EN_PASSANT, PROMOTION };

static ALWAYS_INLINE chess_move move_make(int from, int to, int kind)
{
    return (chess_move)(from | to << 6 | kind << 12);
}

static ALWAYS_INLINE chess_move promotion_make(int from, int to, enum piece piece)
{
    return move_make(from, to, PROMOTION + (int)piece - KNIGHT);
}

static ALWAYS_INLINE int move_from(chess_move move)
{
    return move & 63;
}

static ALWAYS_INLINE int move_to(chess_move move)
{
    return (move >> 6) & 63;
}

static ALWAYS_INLINE int move_kind(chess_move move)
{
    return move >> 12;
}

static ALWAYS_INLINE enum piece move_promotion(chess_move move)
{
    return move_kind(move) >= PROMOTION ? move_kind(move) - PROMOTION + KNIGHT : NO_PIECE;
}

static ALWAYS_INLINE bool castles_short(chess_move move)
{
    return move_to(move) > move_from(move);
}

static ALWAYS_INLINE int castled_king(chess_move move)
{
    return square_at(castles_short(move) ? FILE_G : FILE_C, rank_of(move_from(move)));
}

static ALWAYS_INLINE int castled_rook(chess_move move)
{
    return square_at(castles_short(move) ? FILE_F : FILE_D, rank_of(move_from(move)));
}

/* Where the piece that moves comes to stand. */
static ALWAYS_INLINE int move_landing(chess_move move)
{
    return move_kind(move) == CASTLING ? castled_king(move) : move_to(move);
}

/* Where the pawn stands that an en passant capture takes. */
static ALWAYS_INLINE int passed_pawn_square(int en_passant)
{
    return en_passant ^ 8;
}

static ALWAYS_INLINE enum piece moved_piece(const struct chess_board *board, chess_move move)
{
    return board->piece_on[move_from(move)];
}

static ALWAYS_INLINE enum piece taken_piece(const struct chess_board *board, chess_move move)
{
    if (move_kind(move) == EN_PASSANT) {
        return PAWN;
    }
    return move_kind(move) == CASTLING ? NO_PIECE : board->piece_on[move_to(move)];
}

static ALWAYS_INLINE bitboard occupied_squares(const struct chess_board *board)
{
    return board->sides[DMK_WHITE] | board->sides[DMK_BLACK];
}

static ALWAYS_INLINE bitboard pieces_of(const struct chess_board *board, dmk_colour colour,
                                        enum piece piece)
{
    return board->pieces[piece] & board->sides[colour];
}

static ALWAYS_INLINE bitboard diagonal_sliders(const struct chess_board *board)
{
    return board->pieces[BISHOP] | board->pieces[QUEEN];
}

static ALWAYS_INLINE bitboard straight_sliders(const struct chess_board *board)
{
    return board->pieces[ROOK] | board->pieces[QUEEN];
}

/* For a square that holds a piece. */
static ALWAYS_INLINE dmk_colour colour_on(const struct chess_board *board, int square)
{
    return bits_have(board->sides[DMK_BLACK], square) ? DMK_BLACK : DMK_WHITE;
}

/* For a colour that has a king. */
static ALWAYS_INLINE int king_square(const struct chess_board *board, dmk_colour colour)
{
    return bits_lowest(pieces_of(board, colour, KING));
}

static ALWAYS_INLINE bool has_one_king(const struct chess_board *board, dmk_colour colour)
{
    const bitboard kings = pieces_of(board, colour, KING);
    return kings != 0 && !bits_several(kings);
}

/* The pieces of both colours that would attack a square if only `occupied` blocked them. */
static ALWAYS_INLINE bitboard all_attackers(const struct chess_board *board, int square,
                                            bitboard occupied)
{
    return (pawn_attacks(DMK_BLACK, square) & pieces_of(board, DMK_WHITE, PAWN)) |
           (pawn_attacks(DMK_WHITE, square) & pieces_of(board, DMK_BLACK, PAWN)) |
           (knight_attacks(square) & board->pieces[KNIGHT]) |
           (king_attacks(square) & board->pieces[KING]) |
           (bishop_attacks(square, occupied) & diagonal_sliders(board)) |
           (rook_attacks(square, occupied) & straight_sliders(board));
}

static ALWAYS_INLINE bitboard attackers_of(const struct chess_board *board, int square,
                                           dmk_colour colour)
{
    return all_attackers(board, square, occupied_squares(board)) & board->sides[colour];
}

static ALWAYS_INLINE bitboard checkers_of(const struct chess_board *board, dmk_colour colour)
{
    return attackers_of(board, king_square(board, colour), opposite(colour));
}

static ALWAYS_INLINE bool in_check(const struct chess_board *board)
{
    return checkers_of(board, board->turn) != 0;
}

/* The bridge to the other layers. */

static inline const struct chess_board *board_of(const struct setup *setup)
{
    return (const struct chess_board *)setup->state;
}

static inline struct move move_widen(chess_move move)
{
    return (struct move){.code = move};
}

static inline chess_move move_narrow(struct move move)
{
    return (chess_move)move.code;
}
