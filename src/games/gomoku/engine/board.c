#include "gomoku/engine/board.h"

#include "base/cpu.h"

enum { HALF_MASK = (1 << HALF_BITS) - 1 };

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

/* A lane for each role, and two that mean nothing. A vector leaves the other registers free. */
typedef int32_t role_sums __attribute__((vector_size(16)));
typedef int16_t role_values __attribute__((vector_size(8)));

/* The tables for one colour, and its running sums. Kept in a local, they stay in registers: the
 * compiler must assume that each store of a byte changes anything that is on the board. */
struct colour_sums {
    dmk_colour colour;
    const uint8_t (*shapes)[HALF_COUNT];
    const uint8_t *threats;
    const int16_t (*values)[2];
    uint64_t tally;
    role_sums by_role;
};

static ALWAYS_INLINE struct colour_sums open_sums(const struct board *board, dmk_colour colour)
{
    return (struct colour_sums){.colour = colour,
                                .shapes = gomoku_shapes[board->rule][colour],
                                .threats = gomoku_threats[board_fouls_apply(board, colour)],
                                .values = board->weights->values[colour]};
}

static ALWAYS_INLINE void close_sums(struct board *board, const struct colour_sums *sums)
{
    board->totals.tallies[sums->colour] += sums->tally;
    board->totals.scores[sums->colour] += sums->by_role[ROLE_MOVER];
    board->totals.scores[opposite(sums->colour)] -= sums->by_role[ROLE_WAITER];
}

/* What is in sight of the point at `index`, from the lowest bit on. */
static ALWAYS_INLINE uint32_t window_at(uint64_t line, int index)
{
    return (uint32_t)(line >> 2 * (index - SIGHT));
}

/* Replaces one direction's shape among the four with what a window gives. */
static ALWAYS_INLINE uint16_t reshape(const struct colour_sums *sums, uint16_t shapes,
                                      int direction, uint32_t window)
{
    const size_t before = gomoku_halves[0][window & HALF_MASK][sums->colour];
    const size_t after = gomoku_halves[1][window >> (HALF_BITS + 2) & HALF_MASK][sums->colour];
    const int shift = SHAPE_BITS * direction;
    return (uint16_t)((shapes & ~(SHAPE_MASK << shift)) | sums->shapes[before][after] << shift);
}

/* Adds a point to the sums, or with a `sign` of -1 takes it out. */
static ALWAYS_INLINE void book(struct colour_sums *sums, size_t class_index, size_t threat,
                               int sign)
{
#define UNIT(threat) (UINT64_C(1) << TALLY_BITS * ((threat)-1))
    static const uint64_t units[] = {0,       UNIT(1), UNIT(2), UNIT(3),
                                     UNIT(4), UNIT(5), UNIT(6), UNIT(7)};
#undef UNIT
    role_values values; /* after the last class, the weights go on */
    memcpy(&values, sums->values + class_index, sizeof values);
    sums->by_role += sign * __builtin_convertvector(values, role_sums);
    sums->tally += (uint64_t)sign * units[threat];
}

static ALWAYS_INLINE void enter(struct board *board, struct colour_sums *sums, size_t point,
                                uint16_t shapes)
{
    const uint16_t class_index = gomoku_classes[shapes];
    const uint8_t threat = sums->threats[class_index];
    book(sums, class_index, threat, 1);
    board->prospects[sums->colour][point] = (struct prospect){shapes, class_index};
    board->threats[sums->colour][point] = threat;
}

/* Takes a point out of the sums, and notes it for undoing. */
static ALWAYS_INLINE void withdraw(const struct board *board, struct colour_sums *sums,
                                   size_t point, struct change *change)
{
    const struct prospect *prospect = &board->prospects[sums->colour][point];
    const uint8_t threat = board->threats[sums->colour][point];
    book(sums, prospect->class_index, threat, -1);
    change->prospect = *prospect;
    change->point = (uint16_t)point;
    change->threat = threat;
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
    struct colour_sums sums = open_sums(board, colour);
    uint16_t shapes = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct place place = place_of(point, direction);
        shapes = reshape(&sums, shapes, direction,
                         window_at(board->lines[direction][place.line], place.index));
    }
    enter(board, &sums, (size_t)point, shapes);
    close_sums(board, &sums);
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

/* The empty points whose shapes for a colour a stone at `index` may change, each as the lower of
 * its two bits. No row of that colour crosses an enemy stone. */
static ALWAYS_INLINE uint64_t gaps_in_sight(uint64_t line, int index, int sight, dmk_colour colour)
{
    const uint64_t lower_bits = UINT64_MAX / 3;
    const uint64_t blocks = (colour == DMK_BLACK ? line : line >> 1) & lower_bits;
    const uint64_t own = bit_at(2 * index);
    const uint64_t below = (blocks & (own - 1)) | own >> 2 * sight;
    const uint64_t above = (blocks & ~(2 * own - 1)) | own << 2 * sight;
    const uint64_t between = (above ^ (above - 1)) & -bit_at(bits_highest(below));
    return ~(line | line >> 1) & lower_bits & between;
}

/* Brings one colour's view up to date with the stone on `point`. Returns the end of the changes. */
static ALWAYS_INLINE struct change *update(struct board *board, dmk_colour colour, int point,
                                           struct change *change)
{
    const int sight = board->rule == RULE_FREESTYLE ? SIGHT - 1 : SIGHT;
    struct colour_sums sums = open_sums(board, colour);
    withdraw(board, &sums, (size_t)point, change++);
    board->threats[colour][point] = THREAT_NONE;
#pragma GCC unroll 4
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const struct place place = place_of(point, direction);
        const uint64_t line = board->lines[direction][place.line];
        const int origin = point + (SIGHT - place.index) * direction_step(direction);
        /* Shifted, each bit is where its gap's window starts. */
        for (uint64_t gaps = gaps_in_sight(line, place.index, sight, colour) >> HALF_BITS;
             gaps != 0;) {
            const unsigned start = (unsigned)bits_pop(&gaps);
            const size_t gap = origin + start / 2 * direction_step(direction);
            const uint16_t shapes = board->prospects[colour][gap].shapes;
            withdraw(board, &sums, gap, change++);
            enter(board, &sums, gap, reshape(&sums, shapes, direction, (uint32_t)(line >> start)));
        }
    }
    close_sums(board, &sums);
    return change;
}

static ALWAYS_INLINE void add_stone(struct board *board, int point, struct undo *undo)
{
    const dmk_colour mover = board->stones.turn;
    toggle_stone(board, mover, point);
    undo->ends[DMK_WHITE] = update(board, DMK_WHITE, point, undo->changes[DMK_WHITE]);
    undo->ends[DMK_BLACK] = update(board, DMK_BLACK, point, undo->changes[DMK_BLACK]);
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
    board->totals.key = board_key_after(board, point);
    if (point != PASS_POINT) {
        if (cpu_is_fast()) {
            add_stone_fast(board, point, undo);
        } else {
            add_stone(board, point, undo);
        }
    }
    board->stones.turn = opposite(board->stones.turn);
}

void gomoku_board_undo(struct board *board, int point, const struct undo *undo)
{
    board->totals = undo->totals;
    board->stones.turn = opposite(board->stones.turn);
    if (point == PASS_POINT) {
        return;
    }
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const struct change *end = undo->ends[colour];
        for (const struct change *change = undo->changes[colour]; change < end; change++) {
            board->prospects[colour][change->point] = change->prospect;
            board->threats[colour][change->point] = change->threat;
        }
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
    const struct colour_sums sums = open_sums(board, waiter);
    const uint16_t shapes = reshape(&sums, board->prospects[waiter][point].shapes, direction,
                                    window_at(line, place.index));
    return (enum threat)sums.threats[gomoku_classes[shapes]];
}
