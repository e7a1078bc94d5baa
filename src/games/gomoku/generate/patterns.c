/* Writes the tables of patterns.h. Every shape follows from `row_wins` by trying stones out. */
#include <string.h>

#include "classes.h"

enum { CENTRE = SIGHT, WIDTH = 2 * SIGHT + 1, UNKNOWN = -1 };
enum { PACKED_COUNT = 1 << (DIRECTIONS * SHAPE_BITS) };

/* A point as one colour sees it. */
enum seen { GAP, OWN, ENEMY, EDGE };

/* The points in sight of an own stone on the centre. */
struct window {
    enum seen points[WIDTH];
};

struct judge {
    enum gomoku_rule rule;
    bool black;
    int (*shapes)[HALF_COUNT];
};

/* `side` is -1 or 1. A marker bit above the stones tells how many points lie before the block. */
static int half_of(const struct window *window, int side)
{
    int stones = 0;
    for (int i = 0; i < SIGHT; i++) {
        const enum seen point = window->points[CENTRE + side * (i + 1)];
        if (point >= ENEMY) {
            return (1 << SIGHT) + 2 * ((1 << i | stones) - 1) + (point == EDGE);
        }
        stones |= (point == OWN) << i;
    }
    return stones;
}

/* Fills one side of the window from the bits of a line, in which the lowest come first. */
static void read_half(struct window *window, int side, int bits, dmk_colour colour)
{
    const enum seen seen[] = {[CONTENT_EMPTY] = GAP,
                              [CONTENT_WHITE] = colour == DMK_WHITE ? OWN : ENEMY,
                              [CONTENT_BLACK] = colour == DMK_BLACK ? OWN : ENEMY,
                              [CONTENT_EDGE] = EDGE};
    for (int i = 0; i < SIGHT; i++) {
        window->points[(side < 0 ? 0 : CENTRE + 1) + i] = seen[bits >> 2 * i & 3];
    }
}

static struct window with(struct window window, int place, enum seen point)
{
    window.points[place] = point;
    return window;
}

/* Counts the own stones that follow the centre on one side. */
static int run(const struct window *window, int side)
{
    int length = 0;
    while (length < SIGHT && window->points[CENTRE + side * (length + 1)] == OWN) {
        length++;
    }
    return length;
}

static int row_length(const struct window *window)
{
    return run(window, -1) + 1 + run(window, 1);
}

static bool is_five(const struct judge *judge, struct window window)
{
    const int length = row_length(&window);
    const bool enclosed = length == FIVE && window.points[CENTRE - run(&window, -1) - 1] == ENEMY &&
                          window.points[CENTRE + run(&window, 1) + 1] == ENEMY;
    return row_wins(judge->rule, judge->black, length, enclosed);
}

static bool is_four(const struct judge *judge, struct window window)
{
    for (int place = 0; place < WIDTH; place++) {
        if (window.points[place] == GAP && is_five(judge, with(window, place, OWN))) {
            return true;
        }
    }
    return false;
}

static bool can_be_stopped(const struct judge *judge, struct window four)
{
    for (int place = 0; place < WIDTH; place++) {
        if (four.points[place] == GAP && !is_four(judge, with(four, place, ENEMY))) {
            return true;
        }
    }
    return false;
}

static enum shape shape_of(const struct judge *judge, struct window window);

static enum shape shape_below_four(const struct judge *judge, struct window window)
{
    int ways[SHAPE_COUNT] = {0};
    for (int place = 1; place < WIDTH - 1; place++) {
        if (window.points[place] == GAP) {
            ways[shape_of(judge, with(window, place, OWN))]++;
        }
    }
    const int to_open_three = ways[SHAPE_OPEN_THREE] + ways[SHAPE_WIDE_THREE];
    if (ways[SHAPE_OPEN_FOUR] > 0) {
        return ways[SHAPE_OPEN_FOUR] > 1 ? SHAPE_WIDE_THREE : SHAPE_OPEN_THREE;
    }
    if (ways[SHAPE_CLOSED_FOUR] > 0) {
        return SHAPE_CLOSED_THREE;
    }
    if (to_open_three > 0) {
        return (enum shape)clamp_int(SHAPE_OPEN_TWO + to_open_three - 2, SHAPE_OPEN_TWO,
                                     SHAPE_WIDE_TWO);
    }
    if (ways[SHAPE_CLOSED_THREE] > 0) {
        return SHAPE_CLOSED_TWO;
    }
    if (ways[SHAPE_OPEN_TWO] + ways[SHAPE_BROAD_TWO] + ways[SHAPE_WIDE_TWO] > 0) {
        return SHAPE_OPEN_ONE;
    }
    return ways[SHAPE_CLOSED_TWO] > 0 ? SHAPE_CLOSED_ONE : SHAPE_DEAD;
}

static enum shape work_out_shape(const struct judge *judge, struct window window)
{
    const bool fouls_apply = judge->rule == RULE_RENJU && judge->black;
    if (is_five(judge, window)) {
        return SHAPE_FIVE;
    }
    if (fouls_apply && row_length(&window) > FIVE) {
        return SHAPE_FOUL;
    }
    if (!is_four(judge, window)) {
        return shape_below_four(judge, window);
    }
    if (can_be_stopped(judge, window)) {
        return SHAPE_CLOSED_FOUR;
    }
    return fouls_apply && row_length(&window) != FIVE - 1 ? SHAPE_FOUL : SHAPE_OPEN_FOUR;
}

static enum shape shape_of(const struct judge *judge, struct window window)
{
    int *known = &judge->shapes[half_of(&window, -1)][half_of(&window, 1)];
    if (*known == UNKNOWN) {
        *known = (int)work_out_shape(judge, window);
    }
    return (enum shape)(*known);
}

static void write_table(FILE *out, const char *declaration, const void *values, const int *extents)
{
    fprintf(out, "const %s = ", declaration);
    write_array(out, values, extents);
    fputs(";\n", out);
}

static void write_shapes(FILE *out)
{
    static int halves[2][1 << HALF_BITS][2];
    int examples[2][HALF_COUNT];
    struct window window = {.points[CENTRE] = OWN};
    for (int i = 0; i < 2 << HALF_BITS; i++) {
        const int after = i >> HALF_BITS;
        const int bits = i % (1 << HALF_BITS);
        for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
            read_half(&window, after ? 1 : -1, bits, colour);
            halves[after][bits][colour] = half_of(&window, after ? 1 : -1);
        }
        examples[after][halves[after][bits][DMK_WHITE]] = bits;
    }

    static int shapes[RULE_COUNT * 2][HALF_COUNT][HALF_COUNT];
    memset(shapes, UNKNOWN, sizeof shapes);
    for (int i = 0; i < RULE_COUNT * 2; i++) {
        const struct judge judge = {(enum gomoku_rule)(i / 2), i % 2 == DMK_BLACK, shapes[i]};
        for (int pair = 0; pair < HALF_COUNT * HALF_COUNT; pair++) {
            read_half(&window, -1, examples[0][pair / HALF_COUNT], DMK_WHITE);
            read_half(&window, 1, examples[1][pair % HALF_COUNT], DMK_WHITE);
            shape_of(&judge, window);
        }
    }
    write_table(out, "uint8_t gomoku_halves[][1 << HALF_BITS][2]", halves,
                (const int[]){2, 1 << HALF_BITS, 2, 0});
    write_table(out, "uint8_t gomoku_shapes[][2][HALF_COUNT][HALF_COUNT]", shapes,
                (const int[]){RULE_COUNT, 2, HALF_COUNT, HALF_COUNT, 0});
}

/* Enters a class under every order of its shapes from `first` on. */
static void enter_orders(int *classes, int index, int shapes[DIRECTIONS], int first, int packed)
{
    if (first == DIRECTIONS) {
        classes[packed] = index;
    }
    for (int i = first; i < DIRECTIONS; i++) {
        const int shape = shapes[i];
        shapes[i] = shapes[first];
        enter_orders(classes, index, shapes, first + 1, packed << SHAPE_BITS | shape);
        shapes[i] = shape;
    }
}

static void write_classes(FILE *out)
{
    static int classes[PACKED_COUNT];
    static int class_shapes[CLASS_COUNT][DIRECTIONS];
    static int threats[2][CLASS_COUNT];
    int shapes[DIRECTIONS] = {0};
    for (int index = 0; index < CLASS_COUNT; index++, next_class(shapes)) {
        enter_orders(classes, index, shapes, 0, 0);
        memcpy(class_shapes[index], shapes, sizeof shapes);
        threats[false][index] = (int)threat_of(shapes, false);
        threats[true][index] = (int)threat_of(shapes, true);
    }
    write_table(out, "uint16_t gomoku_classes[]", classes, (const int[]){PACKED_COUNT, 0});
    write_table(out, "uint8_t gomoku_class_shapes[][DIRECTIONS]", class_shapes,
                (const int[]){CLASS_COUNT, DIRECTIONS, 0});
    write_table(out, "uint8_t gomoku_threats[][CLASS_COUNT]", threats,
                (const int[]){2, CLASS_COUNT, 0});
}

static void write_tables(FILE *out)
{
    fputs("#include \"gomoku/patterns.h\"\n", out);
    write_shapes(out);
    write_classes(out);
}

int main(int count, char **arguments)
{
    return write_file(count == 2 ? arguments[1] : "", write_tables);
}
