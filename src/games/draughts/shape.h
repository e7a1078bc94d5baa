/* The boards of draughts, and sets of their squares.
 *
 * A square is the index of a bit. On every chequered board it is (13 * row + column) / 2, so a
 * direction is the same shift everywhere and a step over the edge meets an unused bit:
 *
 *        0   1   2   3   4
 *      6   7   8   9  10
 *       13  14  15  16  17
 *
 * That takes 63 bits at 10x10 and 77 at 12x12. The Turkish board fills a word with 8 * row +
 * column.
 */
#pragma once

#include "base/bits.h"
#include "core/cell.h"

__extension__ typedef unsigned __int128 square_set;

enum { ROW_PAIR_BITS = 13, FULL_ROW_BITS = 8, NO_SQUARE = -1 };

struct draughts_shape {
    square_set squares;
    square_set crown_row[2]; /* for each colour */
    square_set long_diagonal;
    int size;
    bool every_square; /* is played on, and not just the dark ones */
    bool a1_unused;
    bool numbered_from_white;
};

extern const struct draughts_shape draughts_shape_8x8;
extern const struct draughts_shape draughts_shape_10x10;
extern const struct draughts_shape draughts_shape_12x12;
extern const struct draughts_shape draughts_shape_italian;
extern const struct draughts_shape draughts_shape_spanish;
extern const struct draughts_shape draughts_shape_turkish;

/* A square has three other names: its cell, its number from 1, and its text. Functions that give a
 * square give NO_SQUARE where there is none. */
int draughts_square_at(const struct draughts_shape *shape, int row, int column);
int draughts_square_of_cell(const struct draughts_shape *shape, int cell);
int draughts_square_of_number(const struct draughts_shape *shape, int number);
int draughts_number(const struct draughts_shape *shape, int square);
int draughts_square_count(const struct draughts_shape *shape);

/* Takes a number or a name such as "c3" off the front of `text`. False if neither stands there. */
bool draughts_take_square(const struct draughts_shape *shape, struct span *text, int *square);

static inline int draughts_row(const struct draughts_shape *shape, int square)
{
    return shape->every_square ? square / FULL_ROW_BITS : (2 * square + 1) / ROW_PAIR_BITS;
}

static inline int draughts_column(const struct draughts_shape *shape, int square)
{
    return shape->every_square ? square % FULL_ROW_BITS
                               : (2 * square + !shape->a1_unused) % ROW_PAIR_BITS;
}

static inline int draughts_cell(const struct draughts_shape *shape, int square)
{
    return draughts_row(shape, square) * shape->size + draughts_column(shape, square);
}

/* These two go by words, since in WebAssembly a shift of the whole set is a call. */

static ALWAYS_INLINE square_set set_of(int square)
{
    const uint64_t bit = bit_at(square & 63);
    const uint64_t high = square < 64 ? 0 : bit;
    return (square_set)high << 64 | (bit ^ high);
}

static ALWAYS_INLINE bool set_has(square_set set, int square)
{
    return bits_have(square < 64 ? (uint64_t)set : (uint64_t)(set >> 64), square & 63);
}

static ALWAYS_INLINE bool set_has_several(square_set set)
{
    return (set & (set - 1)) != 0;
}

static ALWAYS_INLINE uint64_t set_high_word(square_set set)
{
    return (uint64_t)(set >> 64);
}

static ALWAYS_INLINE int set_count(square_set set)
{
    const uint64_t high = set_high_word(set);
    return bits_count((uint64_t)set) + (high != 0 ? bits_count(high) : 0);
}

/* The next two need at least one square. */
static ALWAYS_INLINE int set_lowest(square_set set)
{
    return (uint64_t)set != 0 ? bits_lowest((uint64_t)set) : 64 + bits_lowest(set_high_word(set));
}

static ALWAYS_INLINE int set_pop(square_set *set)
{
    const int square = set_lowest(*set);
    *set &= *set - 1;
    return square;
}
