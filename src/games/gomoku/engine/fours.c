/* The search at the leaves: a chain of fours, each of which leaves the defender no choice. */
#include <stdlib.h>

#include "gomoku/engine/worker.h"

enum { LONGEST_CHAIN = 16 };

int gomoku_take_quick_win(struct worker *worker, int ply)
{
    const struct board *board = &worker->board;
    const struct quick_win win = gomoku_quick_win(board);
    if (win.plies == 0) {
        return 0;
    }
    const int point = board_find(board, board->stones.turn, win.threat, NO_POINT);
    if (win.threat != THREAT_FIVE && worker_overlooks(worker, ply, point)) {
        return 0;
    }
    worker->frames[ply].line[0] = (uint16_t)point;
    worker->frames[ply].line_length = 1;
    return score_win_at(ply + win.plies);
}

static bool share_a_five(int point, int other)
{
    const int down = abs(point / STRIDE - other / STRIDE);
    const int right = abs(point % STRIDE - other % STRIDE);
    return (down == 0 || right == 0 || down == right) && max_int(down, right) < FIVE;
}

/* A four is worth a try if it builds on the last and prepares another, or if the block may be
 * forbidden. The main search finds the chains that this misses. */
static bool is_promising(const struct board *board, int point, int last_four)
{
    const dmk_colour mover = board->stones.turn;
    if (last_four != NO_POINT && !share_a_five(point, last_four)) {
        return false;
    }
    return board_best_shapes(board, mover, point)[1] >= SHAPE_CLOSED_THREE ||
           board_count(board, opposite(mover), THREAT_SUSPECT) > 0;
}

static void list_fours(struct board *board, int last_four, struct points *list)
{
    const dmk_colour mover = board->stones.turn;
    const bool must_block = board_threatens(board, opposite(mover), THREAT_FIVE);
    list->count = 0;
    if (must_block) {
        gomoku_list_blocks(board, list);
    } else {
        gomoku_add_threats(board, THREAT_FOUR_THREE, list);
        gomoku_add_threats(board, THREAT_FOUR, list);
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const int point = list->points[i];
        list->points[kept] = (uint16_t)point;
        kept += must_block ? board->threats[mover][point] >= THREAT_FOUR
                           : is_promising(board, point, last_four);
    }
    list->count = kept;
}

static int attack(struct worker *worker, int ply, int last_four, int fours_left);

/* Returns the attacker's score against the most stubborn block, or 0 if one holds. */
static int defend(struct worker *worker, int ply, int fours_left)
{
    struct points *blocks = &worker->frames[ply].listed;
    gomoku_list_blocks(&worker->board, blocks);
    int slowest = score_win_at(ply + 2);
    for (int i = 0; i < blocks->count && slowest != 0; i++) {
        if (search_enter_node(worker->thread)) {
            return 0;
        }
        worker_play(worker, ply, blocks->points[i]);
        int score = gomoku_take_quick_win(worker, ply + 1);
        if (score == 0) {
            score = attack(worker, ply + 1, worker->frames[ply - 1].point, fours_left);
        }
        worker_undo(worker, ply);
        if (score < slowest) {
            slowest = score;
            worker_keep_line(worker, ply);
        }
    }
    return slowest;
}

static int attack(struct worker *worker, int ply, int last_four, int fours_left)
{
    if (fours_left == 0 || ply + 2 >= MAX_PLY) {
        return 0;
    }
    struct points *fours = &worker->frames[ply].listed;
    list_fours(&worker->board, last_four, fours);
    for (int i = 0; i < fours->count; i++) {
        if (worker_overlooks(worker, ply, fours->points[i]) || search_enter_node(worker->thread)) {
            continue;
        }
        worker_play(worker, ply, fours->points[i]);
        const int score = defend(worker, ply + 1, fours_left - 1);
        worker_undo(worker, ply);
        if (score != 0) {
            worker_keep_line(worker, ply);
            return score;
        }
    }
    return 0;
}

int gomoku_win_by_fours(struct worker *worker, int ply)
{
    const struct board *board = &worker->board;
    if (!board_threatens(board, board->stones.turn, THREAT_FOUR)) {
        return 0;
    }
    return attack(worker, ply, NO_POINT, LONGEST_CHAIN);
}
