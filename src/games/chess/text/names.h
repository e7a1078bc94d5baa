/* What pieces and squares are called. */
#pragma once

#include "chess/board.h"

enum { PIECE_TYPES = 2 * KING };

/* White's from the pawn to the king, then Black's. */
extern const struct piece_type chess_pieces[PIECE_TYPES];

static inline const struct piece_type *piece_type_of(dmk_colour colour, enum piece piece)
{
    return &chess_pieces[(int)colour * KING + (int)piece - PAWN];
}

/* In English, as a capital. */
static inline char piece_letter(enum piece piece)
{
    return piece_type_of(DMK_WHITE, piece)->letter;
}

/* For a letter of a FEN, in either case. NO_PIECE if it is none. */
static inline enum piece piece_of_letter(char letter)
{
    enum piece piece = KING;
    while (piece != NO_PIECE && piece_letter(piece) != to_upper(letter)) {
        piece--;
    }
    return piece;
}

static inline dmk_colour colour_of_letter(char letter)
{
    return is_upper(letter) ? DMK_WHITE : DMK_BLACK;
}

static inline char file_letter(int square)
{
    return (char)('a' + file_of(square));
}

static inline char rank_digit(int square)
{
    return (char)('1' + rank_of(square));
}

static inline bool is_file_letter(char letter)
{
    return letter >= 'a' && letter <= 'h';
}

static inline bool is_rank_digit(char digit)
{
    return digit >= '1' && digit <= '8';
}

/* Arguments for messages. */
struct argument chess_as_square(int square);
struct argument chess_as_piece(enum piece piece);
struct argument chess_as_colour(dmk_colour colour);
