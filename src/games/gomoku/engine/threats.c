#include "gomoku/engine/threats.h"

#include <stdlib.h>

void gomoku_add_threats(const struct board *board, enum threat threat, struct points *list)
{
    const dmk_colour mover = board->stones.turn;
    int point = NO_POINT;
    for (int left = board_count(board, mover, threat); left > 0; left--) {
        point = board_find(board, mover, threat, point);
        points_add(list, point);
    }
}

/* Whether the mover's stone on `block` takes the threat away from `target`. */
static bool stops(const struct board *board, int block, int target, enum threat threat)
{
    const int down = block / STRIDE - target / STRIDE;
    const int right = block % STRIDE - target % STRIDE;
    const int distance = down != 0 ? down : right;
    if (distance == 0 || abs(distance) > SIGHT) {
        return distance == 0;
    }
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (target + distance * direction_step(direction) == block) {
            return gomoku_threat_after_block(board, target, direction, distance) != threat;
        }
    }
    return false;
}

static void add_blocks_in_line(const struct board *board, int target, int direction,
                               enum threat threat, struct points *list)
{
    for (int distance = -SIGHT; distance <= SIGHT; distance++) {
        const int point = target + distance * direction_step(direction);
        if (distance != 0 && board_content(board, point) == CONTENT_EMPTY &&
            gomoku_threat_after_block(board, target, direction, distance) != threat) {
            points_add(list, point);
        }
    }
}

static void drop(struct points *list, int index)
{
    list->points[index] = list->points[--list->count];
}

static void drop_forbidden(struct board *board, struct points *list)
{
    for (int i = list->count - 1; i >= 0; i--) {
        if (board_forbids(board, list->points[i])) {
            drop(list, i);
        }
    }
}

/* Finds the moves that stop the first such point, and keeps those that stop all the others. */
static void list_stops(const struct board *board, enum threat threat, struct points *list)
{
    const dmk_colour waiter = opposite(board->stones.turn);
    int target = board_find(board, waiter, threat, NO_POINT);
    list->count = 0;
    points_add(list, target);

    /* Only in caro can a five be spoilt from a distance, by enclosing it. */
    if (threat != THREAT_FIVE || board->rule >= RULE_CARO) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if (board_shape(board, waiter, target, direction) >= SHAPE_CLOSED_FOUR) {
                add_blocks_in_line(board, target, direction, threat, list);
            }
        }
    }
    for (int left = board_count(board, waiter, threat) - 1; left > 0; left--) {
        target = board_find(board, waiter, threat, target);
        for (int i = list->count - 1; i >= 0; i--) {
            if (!stops(board, list->points[i], target, threat)) {
                drop(list, i);
            }
        }
    }
}

void gomoku_list_blocks(struct board *board, struct points *list)
{
    list_stops(board, THREAT_FIVE, list);
    drop_forbidden(board, list);
}

void gomoku_list_defences(struct board *board, struct points *list)
{
    list_stops(board, THREAT_OPEN_FOUR, list);
    /* A suspect point may hide a legal four. Blocks that are fours come back with the others. */
    for (int i = list->count - 1; i >= 0; i--) {
        if (board->threats[board->stones.turn][list->points[i]] >= THREAT_SUSPECT) {
            drop(list, i);
        }
    }
    for (enum threat threat = THREAT_SUSPECT; threat <= THREAT_FIVE; threat++) {
        gomoku_add_threats(board, threat, list);
    }
    drop_forbidden(board, list);
}
