/* What a stone would make on an empty point: a shape in each direction, and from the four shapes
 * together a class and a threat. The tables are made by generate/patterns.c. */
#pragma once

#include "five.h"

/* An open four makes five whatever the reply in its line. Each lesser shape is named for the best
 * that one more stone can make of it: an open three gives an open four, a closed three only a
 * closed one. Broad and wide shapes have more points on which to grow. */
enum shape {
    SHAPE_DEAD, /* no five fits through the point */
    SHAPE_FOUL, /* for Black in renju: an overline, or two fours in the one line */
    SHAPE_CLOSED_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_CLOSED_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_BROAD_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_CLOSED_THREE,
    SHAPE_OPEN_THREE,
    SHAPE_WIDE_THREE,
    SHAPE_CLOSED_FOUR,
    SHAPE_OPEN_FOUR,
    SHAPE_FIVE,
    SHAPE_COUNT
};

enum threat {
    THREAT_NONE,
    THREAT_THREE,
    THREAT_DOUBLE_THREE,
    THREAT_SUSPECT, /* for Black in renju: forbidden, unless one of its threes is a false one */
    THREAT_FOUR,
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or two closed ones, which are as good */
    THREAT_FIVE
};

/* A line holds two bits a point. */
enum content { CONTENT_EMPTY, CONTENT_WHITE, CONTENT_BLACK, CONTENT_EDGE };

enum {
    /* Whether a five is exact, or enclosed, shows one point past its end. */
    SIGHT = FIVE,
    HALF_BITS = 2 * SIGHT,

    /* To one colour, half a line is its own stones and gaps up to the first enemy stone or edge. */
    HALF_COUNT = 3 * (1 << SIGHT) - 2,

    SHAPE_BITS = 4,
    SHAPE_MASK = (1 << SHAPE_BITS) - 1,

    /* A class is four shapes, whatever their directions. */
    CLASS_COUNT = SHAPE_COUNT * (SHAPE_COUNT + 1) * (SHAPE_COUNT + 2) * (SHAPE_COUNT + 3) / 24
};

/* By side (before the point, after it), the bits of that half, and colour. */
extern const uint8_t gomoku_halves[2][1 << HALF_BITS][2];

/* By rule, colour and the two halves. */
extern const uint8_t gomoku_shapes[RULE_COUNT][2][HALF_COUNT][HALF_COUNT];

/* By the shapes of the four directions, packed. */
extern const uint16_t gomoku_classes[1 << (DIRECTIONS * SHAPE_BITS)];

/* A class's shapes, the best first. */
extern const uint8_t gomoku_class_shapes[CLASS_COUNT][DIRECTIONS];

/* By whether fouls apply, and class. */
extern const uint8_t gomoku_threats[2][CLASS_COUNT];
