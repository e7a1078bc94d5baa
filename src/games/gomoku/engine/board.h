/* The engine's board. It knows what each colour would make on each empty point, and keeps that,
 * the count of threats and the evaluation up to date as stones come and go. */
#pragma once

#include "base/random.h"
#include "gomoku/state.h"
#include "gomoku/weights.h"

/* A point is an index into a grid with a margin of edge, so that no line needs a bounds check. */
enum {
    STRIDE = 32,
    POINT_BITS = 10,
    POINT_COUNT = STRIDE * STRIDE,
    MOST_POINTS = MAX_STONES_SIDE * MAX_STONES_SIDE,
    NO_POINT = 0,
    PASS_POINT = 1,
    TALLY_BITS = 9
};

_Static_assert(MAX_STONES_SIDE + 2 * SIGHT <= STRIDE, "a line must fit 64 bits");
_Static_assert(MOST_POINTS < 1 << TALLY_BITS, "a tally must be able to count every point");

#define TURN_KEY UINT64_C(0x9e3779b97f4a7c15)

/* What one colour would make on a point. */
struct prospect {
    uint16_t shapes;
    uint16_t class_index;
};

struct totals {
    uint64_t key;
    uint64_t tallies[2]; /* for each colour, how many points carry each threat but THREAT_NONE */
    int scores[2];       /* for each colour, if it were to move */
};

struct board {
    struct stones stones; /* with the size and the turn */
    enum gomoku_rule rule;
    const struct gomoku_weights *weights;
    int empty_count;
    struct totals totals;
    uint32_t occupied[STRIDE]; /* by row, a bit a column */
    uint64_t lines[DIRECTIONS][2 * STRIDE];
    uint8_t threats[2][POINT_COUNT];           /* THREAT_NONE where the point is not empty */
    struct prospect prospects[2][POINT_COUNT]; /* out of date where the point is not empty */
};

/* What a stone changed. */
struct undo {
    struct totals totals;
    struct change {
        struct prospect prospect;
        uint16_t point;
        uint8_t threat;
    } changes[2][DIRECTIONS * 2 * SIGHT + 1];
    const struct change *ends[2];
};

void gomoku_board_load(struct board *board, const struct gomoku *game,
                       const struct gomoku_weights *weights);

/* `point` is an empty one, or PASS_POINT. */
void gomoku_board_play(struct board *board, int point, struct undo *undo);
void gomoku_board_undo(struct board *board, int point, const struct undo *undo);

/* The threat that the waiting colour would still have on `point` after a stone of the mover's
 * `distance` steps from it, which may be negative. */
enum threat gomoku_threat_after_block(const struct board *board, int point, int direction,
                                      int distance);

static inline uint64_t stone_key(dmk_colour colour, int point)
{
    return scramble((uint64_t)point << 1 | colour);
}

static inline uint64_t board_key_after(const struct board *board, int point)
{
    const uint64_t stone = point != PASS_POINT ? stone_key(board->stones.turn, point) : 0;
    return board->totals.key ^ stone ^ TURN_KEY;
}

/* The first point past `after` on which a colour has this threat, or NO_POINT. */
static inline int board_find(const struct board *board, dmk_colour colour, enum threat threat,
                             int after)
{
    const uint8_t *threats = board->threats[colour];
    const int first = max_int(after + 1, SIGHT * STRIDE);
    const int end = (SIGHT + board->stones.size) * STRIDE;
    const uint8_t *found = memchr(threats + first, (int)threat, (size_t)(end - first));
    return found != NULL ? (int)(found - threats) : NO_POINT;
}

static inline int board_count(const struct board *board, dmk_colour colour, enum threat threat)
{
    const uint64_t tally = board->totals.tallies[colour] >> TALLY_BITS * (threat - 1);
    return (int)(tally % (1 << TALLY_BITS));
}

/* Whether a colour has this threat, or a greater one, anywhere. */
static inline bool board_threatens(const struct board *board, dmk_colour colour, enum threat least)
{
    return board->totals.tallies[colour] >> TALLY_BITS * (least - 1) != 0;
}

static inline enum threat board_greatest_threat(const struct board *board, dmk_colour colour)
{
    const int bits = bits_highest(board->totals.tallies[colour] << 1 | 1);
    return (enum threat)((bits + TALLY_BITS - 1) / TALLY_BITS);
}

static inline int direction_step(int direction)
{
    static const int steps[DIRECTIONS] = {1, STRIDE, STRIDE + 1, STRIDE - 1};
    return steps[direction];
}

static inline int board_point(const struct board *board, int cell)
{
    return (cell / board->stones.size + SIGHT) * STRIDE + cell % board->stones.size + SIGHT;
}

static inline int board_cell(const struct board *board, int point)
{
    return (point / STRIDE - SIGHT) * board->stones.size + point % STRIDE - SIGHT;
}

static inline enum content board_content(const struct board *board, int point)
{
    return (enum content)(board->lines[0][point / STRIDE] >> 2 * (point % STRIDE) & 3);
}

static inline enum shape board_shape(const struct board *board, dmk_colour colour, int point,
                                     int direction)
{
    const int shapes = board->prospects[colour][point].shapes;
    return (enum shape)(shapes >> SHAPE_BITS * direction & SHAPE_MASK);
}

/* A colour's shapes on an empty point, the best first. */
static inline const uint8_t *board_best_shapes(const struct board *board, dmk_colour colour,
                                               int point)
{
    return gomoku_class_shapes[board->prospects[colour][point].class_index];
}

static inline bool board_fouls_apply(const struct board *board, dmk_colour colour)
{
    return board->rule == RULE_RENJU && colour == DMK_BLACK;
}

/* Whether the side to move may not take this empty point. The patterns clear nearly every point,
 * and the rules judge the rest. */
static inline bool board_forbids(struct board *board, int point)
{
    return board->threats[board->stones.turn][point] == THREAT_SUSPECT &&
           gomoku_foul(&board->stones, board_cell(board, point)) != FOUL_NONE;
}
