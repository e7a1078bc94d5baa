/* What the network sees of a board: which piece stands on which square.
 *
 * Each side sees itself playing upwards with its king on the left half, so that one set of weights
 * serves four symmetric positions, and learns from the games of all four. */
#pragma once

#include "chess/board.h"
#include "nn/features.h"

enum { CHESS_FEATURES = 2 * KING * SQUARES, CHESS_BUCKETS = 4 };

/* What to XOR a square with to see it as `side` does, whose king stands on `king`. */
static ALWAYS_INLINE int orientation_of(dmk_colour side, int king)
{
    return (side == DMK_BLACK ? flip_square(0) : 0) | (file_of(king) >= FILE_E ? FILE_H : 0);
}

static ALWAYS_INLINE int feature_of(dmk_colour side, int orientation, dmk_colour colour,
                                    enum piece piece, int square)
{
    return ((int)(colour != side) * KING + (int)piece - PAWN) * SQUARES + (square ^ orientation);
}

/* Fills `features`, which has room for SQUARES, and returns their number. */
static ALWAYS_INLINE int list_features(const struct chess_board *board, dmk_colour side,
                                       int *features)
{
    const int orientation = orientation_of(side, king_square(board, side));
    int count = 0;
    for (bitboard pieces = occupied_squares(board); pieces != 0;) {
        const int square = bits_pop(&pieces);
        features[count++] = feature_of(side, orientation, colour_on(board, square),
                                       board->piece_on[square], square);
    }
    return count;
}

static ALWAYS_INLINE int bucket_of(const struct chess_board *board)
{
    return min_int((bits_count(occupied_squares(board)) - 1) / 8, CHESS_BUCKETS - 1);
}

/* Hunting a bare king is a matter of geometry, which the formulas know better than a network. */
static ALWAYS_INLINE bool has_bare_king(const struct chess_board *board)
{
    return !bits_several(board->sides[DMK_WHITE]) || !bits_several(board->sides[DMK_BLACK]);
}

extern const struct learner chess_learner;
