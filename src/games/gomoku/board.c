#include "gomoku/board.h"

#include "base/cpu.h"
#include "base/random.h"

enum { HALF_MASK = (1 << HALF_BITS) - 1 };

#define TURN_KEY UINT64_C(0x9e3779b97f4a7c15)

/* Where a point lies among the lines of one direction. */
struct place {
    int line;
    int index;
};

static ALWAYS_INLINE struct place place_of(int point, int direction)
{
    const int row = (int)((unsigned)point / STRIDE);
    const int column = (int)((unsigned)point % STRIDE);
    const int lines[DIRECTIONS] = {row, column, row - column + STRIDE, row + column};
    return (struct place){lines[direction], direction == 0 ? column : row};
}

static ALWAYS_INLINE uint64_t stone_bits(dmk_colour colour, int index)
{
    return (uint64_t)(colour == DMK_WHITE ? CONTENT_WHITE : CONTENT_BLACK) << 2 * index;
}

/* Replaces one direction's shape among the four with what the line gives at `index`. */
static ALWAYS_INLINE uint16_t reshape(uint16_t shapes, enum gomoku_rule rule, dmk_colour colour,
                                      int direction, uint64_t line, int index)
{
    const uint64_t window = line >> 2 * (index - SIGHT);
    const int before = gomoku_halves[0][window & HALF_MASK][colour];
    const int after = gomoku_halves[1][window >> (HALF_BITS + 2) & HALF_MASK][colour];
    const int shift = SHAPE_BITS * direction;
    return (uint16_t)((shapes & ~(SHAPE_MASK << shift)) | gomoku_shapes[rule][colour][before][after]
                                                              << shift);
}

/* Adds a point to a colour's totals, or with a `sign` of -1 takes it out. */
static ALWAYS_INLINE void count_point(struct totals *totals, const struct gomoku_weights *weights,
                                      dmk_colour colour, int class_index, int threat, int sign)
{
    const int16_t *values = weights->values[colour][class_index];
    totals->scores[colour] += sign * values[ROLE_MOVER];
    totals->scores[opposite(colour)] -= sign * values[ROLE_WAITER];
    totals->tallies[colour] += (uint64_t)sign * (bit_at(TALLY_BITS * threat) >> TALLY_BITS);
}

/* Notes a point for undoing, and takes it out of the totals. */
static ALWAYS_INLINE void withdraw(const struct board *board, struct totals *totals, int point,
                                   struct change *change)
{
    change->point = (uint16_t)point;
    change->prospect = board->prospects[point];
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const uint8_t threat = board->threats[colour][point];
        count_point(totals, board->weights, colour, board->prospects[point].classes[colour], threat,
                    -1);
        change->threats[colour] = threat;
    }
}

static ALWAYS_INLINE void enter(struct board *board, struct totals *totals, int point,
                                dmk_colour colour, uint16_t shapes)
{
    const uint16_t class_index = gomoku_classes[shapes];
    const uint8_t threat = gomoku_threats[board_fouls_apply(board, colour)][class_index];
    count_point(totals, board->weights, colour, class_index, threat, 1);
    board->prospects[point].shapes[colour] = shapes;
    board->prospects[point].classes[colour] = class_index;
    board->threats[colour][point] = threat;
}

/* Puts a stone into everything but the prospects, or takes it out again. */
static ALWAYS_INLINE void toggle_stone(struct board *board, dmk_colour colour, int point)
{
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct place place = place_of(point, direction);
        board->lines[direction][place.line] ^= stone_bits(colour, place.index);
    }
    board->occupied[point / STRIDE] ^= UINT32_C(1) << point % STRIDE;
}

static ALWAYS_INLINE uint64_t stone_key(dmk_colour colour, int point)
{
    return scramble((uint64_t)point << 1 | colour);
}

static void lay_lines(struct board *board)
{
    memset(board->lines, UINT8_MAX, sizeof board->lines);
    for (int cell = 0; cell < board->stones.size * board->stones.size; cell++) {
        const int point = board_point(board, cell);
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            const struct place place = place_of(point, direction);
            board->lines[direction][place.line] ^= (uint64_t)CONTENT_EDGE << 2 * place.index;
        }
        if (board->stones.cells[cell] != DMK_EMPTY) {
            const dmk_colour colour =
                board->stones.cells[cell] == BLACK_STONE ? DMK_BLACK : DMK_WHITE;
            toggle_stone(board, colour, point);
            board->totals.key ^= stone_key(colour, point);
        }
    }
}

static void survey(struct board *board, int point, dmk_colour colour)
{
    uint16_t shapes = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct place place = place_of(point, direction);
        shapes = reshape(shapes, board->rule, colour, direction,
                         board->lines[direction][place.line], place.index);
    }
    enter(board, &board->totals, point, colour, shapes);
}

void gomoku_board_load(struct board *board, const struct gomoku *game,
                       const struct gomoku_weights *weights)
{
    *board = (struct board){.stones = game->stones, .rule = game->rule, .weights = weights};
    board->totals.key = random_derive(game->rule, (uint64_t)game->stones.size) ^
                        (game->stones.turn == DMK_BLACK ? TURN_KEY : 0);
    lay_lines(board);
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        if (game->stones.cells[cell] == DMK_EMPTY) {
            survey(board, board_point(board, cell), DMK_WHITE);
            survey(board, board_point(board, cell), DMK_BLACK);
            board->empty_count++;
        }
    }
}

/* The empty points of a line that can see `index`, each as the lower of its two bits. */
static ALWAYS_INLINE uint64_t gaps_in_sight(uint64_t line, int index, int sight)
{
    const uint64_t lower_bits = UINT64_MAX / 3;
    const uint64_t in_sight = (bit_at(4 * sight + 2) - 1) << 2 * (index - sight);
    return ~(line | line >> 1) & lower_bits & in_sight;
}

static ALWAYS_INLINE void add_stone(struct board *board, int point, struct undo *undo)
{
    const dmk_colour mover = board->stones.turn;
    const enum gomoku_rule rule = board->rule;
    const int sight = rule == RULE_FREESTYLE ? SIGHT - 1 : SIGHT;
    struct totals totals = board->totals;
    struct change *change = undo->changes;

    withdraw(board, &totals, point, change++);
    board->threats[DMK_WHITE][point] = THREAT_NONE;
    board->threats[DMK_BLACK][point] = THREAT_NONE;
    toggle_stone(board, mover, point);
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct place place = place_of(point, direction);
        const uint64_t line = board->lines[direction][place.line];
        for (uint64_t gaps = gaps_in_sight(line, place.index, sight); gaps != 0;) {
            const int index = bits_pop(&gaps) / 2;
            const int gap = point + (index - place.index) * direction_step(direction);
            const struct prospect old = board->prospects[gap];
            withdraw(board, &totals, gap, change++);
            enter(board, &totals, gap, DMK_WHITE,
                  reshape(old.shapes[DMK_WHITE], rule, DMK_WHITE, direction, line, index));
            enter(board, &totals, gap, DMK_BLACK,
                  reshape(old.shapes[DMK_BLACK], rule, DMK_BLACK, direction, line, index));
        }
    }
    undo->count = (int)(change - undo->changes);
    board->totals = totals;
    board->totals.key ^= stone_key(mover, point);
    board->stones.cells[board_cell(board, point)] = stone_of(mover);
    board->empty_count--;
}

static TARGET_FAST void add_stone_fast(struct board *board, int point, struct undo *undo)
{
    add_stone(board, point, undo);
}

void gomoku_board_play(struct board *board, int point, struct undo *undo)
{
    undo->totals = board->totals;
    if (point != PASS_POINT) {
        if (cpu_is_fast()) {
            add_stone_fast(board, point, undo);
        } else {
            add_stone(board, point, undo);
        }
    }
    board->totals.key ^= TURN_KEY;
    board->stones.turn = opposite(board->stones.turn);
}

void gomoku_board_undo(struct board *board, int point, const struct undo *undo)
{
    board->totals = undo->totals;
    board->stones.turn = opposite(board->stones.turn);
    if (point == PASS_POINT) {
        return;
    }
    const struct change *end = undo->changes + undo->count;
    for (const struct change *next = undo->changes; next < end; next++) {
        const struct change change = *next;
        board->prospects[change.point] = change.prospect;
        board->threats[DMK_WHITE][change.point] = change.threats[DMK_WHITE];
        board->threats[DMK_BLACK][change.point] = change.threats[DMK_BLACK];
    }
    toggle_stone(board, board->stones.turn, point);
    board->stones.cells[board_cell(board, point)] = DMK_EMPTY;
    board->empty_count++;
}

enum threat gomoku_threat_after_block(const struct board *board, int point, int direction,
                                      int distance)
{
    const dmk_colour waiter = opposite(board->stones.turn);
    const struct place place = place_of(point, direction);
    const uint64_t line = board->lines[direction][place.line] |
                          stone_bits(board->stones.turn, place.index + distance);
    const uint16_t shapes = reshape(board->prospects[point].shapes[waiter], board->rule, waiter,
                                    direction, line, place.index);
    return (enum threat)gomoku_threats[board_fouls_apply(board, waiter)][gomoku_classes[shapes]];
}
