#include "gomoku/engine/picker.h"

#include <stdlib.h>

#include "gomoku/engine/evaluate.h"

enum {
    MERIT_LIMIT = 8192,
    MERIT_PER_URGENCY = 128,
    ANSWER_URGENCY = 60,
    FAVOURITE_URGENCY = 1 << 18
};

void gomoku_credit(struct move_history *history, dmk_colour colour, int point, int bonus)
{
    int16_t *merit = &history->merits[colour][point];
    *merit = (int16_t)(*merit + bonus - *merit * abs(bonus) / MERIT_LIMIT);
}

/* Near is within two steps, or three along a line. On an empty board it is the middle nine points,
 * so that a level that overlooks the centre does not open at the edge. */
void gomoku_find_near(const struct board *board, uint32_t near[STRIDE])
{
    const int size = board->stones.size;
    memset(near, 0, STRIDE * sizeof near[0]);
    for (int row = SIGHT; row < SIGHT + size; row++) {
        const uint32_t stones = board->occupied[row];
        const uint32_t within_two = stones | stones << 1 | stones >> 1 | stones << 2 | stones >> 2;
        const uint32_t at_three = stones | stones << 3 | stones >> 3;
        for (int down = -2; down <= 2; down++) {
            near[row + down] |= within_two;
        }
        near[row - 3] |= at_three;
        near[row] |= at_three;
        near[row + 3] |= at_three;
    }
    if (board->empty_count == size * size) {
        const int centre = SIGHT + size / 2;
        for (int row = centre - 1; row <= centre + 1; row++) {
            near[row] = UINT32_C(7) << (centre - 1);
        }
    }
}

static ALWAYS_INLINE int32_t ranked(const struct picker *picker, int point)
{
    const int merit = picker->history->merits[picker->board->stones.turn][point];
    const int priority = gomoku_urgency(picker->board, point) +
                         (merit + MERIT_LIMIT) / MERIT_PER_URGENCY +
                         (point == picker->answer ? ANSWER_URGENCY : 0);
    return priority << POINT_BITS | point;
}

static void add_points(struct picker *picker, bool wants_near)
{
    const struct board *board = picker->board;
    const uint32_t columns = ((UINT32_C(1) << board->stones.size) - 1) << SIGHT;
    uint32_t near[STRIDE];
    gomoku_find_near(board, near);
    int count = 0;
    for (int row = SIGHT; row < SIGHT + board->stones.size; row++) {
        uint64_t points = (wants_near ? near[row] : ~near[row]) & columns & ~board->occupied[row];
        while (points != 0) {
            const int point = row * STRIDE + bits_pop(&points);
            picker->moves[count] = ranked(picker, point);
            count += point != picker->favourite;
        }
    }
    picker->count = count;
}

void gomoku_picker_start(struct picker *picker, struct board *board,
                         const struct move_history *history, int favourite, int last_point,
                         const struct points *forced)
{
    picker->board = board;
    picker->history = history;
    picker->favourite = favourite;
    picker->answer = history->answers[board->stones.turn][last_point];
    picker->stage = forced != NULL ? PICK_LAST : PICK_FAVOURITE;
    picker->count = forced != NULL ? forced->count : 0;
    for (int i = 0; i < picker->count; i++) {
        const int point = forced->points[i];
        picker->moves[i] =
            ranked(picker, point) + (point == favourite ? FAVOURITE_URGENCY << POINT_BITS : 0);
    }
}

static void refill(struct picker *picker)
{
    if (picker->stage != PICK_FAVOURITE) {
        add_points(picker, picker->stage == PICK_NEAR);
    } else if (board_content(picker->board, picker->favourite) == CONTENT_EMPTY) {
        picker->moves[picker->count++] = picker->favourite;
    }
    picker->stage++;
}

/* Most nodes want only a few moves, so sorting them all would be wasted. */
static int take_best(struct picker *picker)
{
    int32_t best = 0;
    for (int i = 0; i < picker->count; i++) {
        best = max_int(best, picker->moves[i]);
    }
    const int32_t last = picker->moves[--picker->count];
    for (int i = 0; i < picker->count; i++) {
        picker->moves[i] = picker->moves[i] == best ? last : picker->moves[i];
    }
    return best % POINT_COUNT;
}

int gomoku_pick(struct picker *picker)
{
    while (picker->count > 0 || picker->stage != PICK_LAST) {
        if (picker->count == 0) {
            refill(picker);
            continue;
        }
        const int point = take_best(picker);
        if (!board_forbids(picker->board, point)) {
            return point;
        }
    }
    return NO_POINT;
}

void gomoku_pick_only_sharp(struct picker *picker)
{
    if (picker->stage == PICK_LAST) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < picker->count; i++) {
        const int point = picker->moves[i] % POINT_COUNT;
        picker->moves[kept] = picker->moves[i];
        kept += board_best_shapes(picker->board, DMK_WHITE, point)[0] >= SHAPE_CLOSED_THREE ||
                board_best_shapes(picker->board, DMK_BLACK, point)[0] >= SHAPE_CLOSED_THREE;
    }
    picker->count = kept;
    picker->stage = PICK_LAST;
}
