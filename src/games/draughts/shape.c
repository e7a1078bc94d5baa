#include "draughts/shape.h"

/* `count` bits, `gap` apart. */
#define SPACED(count, gap) ((((square_set)1 << (gap) * (count)) - 1) / ((1 << (gap)) - 1))

#define TOP_ROW(size) SPACED((size) / 2, 1)
#define SECOND_ROW(size, a1_unused) (TOP_ROW(size) << (6 + (a1_unused)))

#define CHEQUERED(side, light_corner)                                                              \
    .squares =                                                                                     \
        (TOP_ROW(side) | SECOND_ROW(side, light_corner)) * SPACED((side) / 2, ROW_PAIR_BITS),      \
    .crown_row = {TOP_ROW(side), SECOND_ROW(side, light_corner)                                    \
                                     << ROW_PAIR_BITS * ((side) / 2 - 1)},                         \
    .long_diagonal = (light_corner) ? SPACED(side, 7) : SPACED(side, 6) << ((side) / 2 - 1),       \
    .size = (side), .a1_unused = (light_corner)

const struct draughts_shape draughts_shape_8x8 = {CHEQUERED(8, false)};
const struct draughts_shape draughts_shape_10x10 = {CHEQUERED(10, false)};
const struct draughts_shape draughts_shape_12x12 = {CHEQUERED(12, false)};
const struct draughts_shape draughts_shape_italian = {CHEQUERED(8, true)};
const struct draughts_shape draughts_shape_spanish = {CHEQUERED(8, true),
                                                      .numbered_from_white = true};
const struct draughts_shape draughts_shape_turkish = {
    .squares = UINT64_MAX,
    .crown_row = {0xff, UINT64_C(0xff) << 56},
    .size = 8,
    .every_square = true,
};

static int squares_in_a_row(const struct draughts_shape *shape)
{
    return shape->every_square ? shape->size : shape->size / 2;
}

int draughts_square_count(const struct draughts_shape *shape)
{
    return shape->size * squares_in_a_row(shape);
}

int draughts_square_at(const struct draughts_shape *shape, int row, int column)
{
    if (row < 0 || row >= shape->size || column < 0 || column >= shape->size) {
        return NO_SQUARE;
    }
    if (shape->every_square) {
        return row * shape->size + column;
    }
    const bool dark = (row + column) % 2 != shape->a1_unused;
    return dark ? (ROW_PAIR_BITS * row + column) / 2 : NO_SQUARE;
}

int draughts_square_of_cell(const struct draughts_shape *shape, int cell)
{
    return draughts_square_at(shape, cell / shape->size, cell % shape->size);
}

int draughts_square_of_number(const struct draughts_shape *shape, int number)
{
    const int count = draughts_square_count(shape);
    if (number < 1 || number > count) {
        return NO_SQUARE;
    }
    const int index = shape->numbered_from_white ? count - number : number - 1;
    if (shape->every_square) {
        return index;
    }
    const int row = index / squares_in_a_row(shape);
    const int first_column = row % 2 == shape->a1_unused;
    return draughts_square_at(shape, row, first_column + 2 * (index % squares_in_a_row(shape)));
}

int draughts_number(const struct draughts_shape *shape, int square)
{
    const int index = shape->every_square ? square : draughts_cell(shape, square) / 2;
    return shape->numbered_from_white ? draughts_square_count(shape) - index : index + 1;
}

bool draughts_take_square(const struct draughts_shape *shape, struct span *text, int *square)
{
    const bool has_file = text->length > 0 && is_letter(text->start[0]);
    struct span rest = span_after(*text, has_file);
    uint64_t number = 0;
    if (!span_take_number(&rest, INT16_MAX, &number)) {
        return false;
    }
    *square = has_file ? draughts_square_at(shape, shape->size - (int)number,
                                            to_lower(text->start[0]) - 'a')
                       : draughts_square_of_number(shape, (int)number);
    *text = rest;
    return true;
}
