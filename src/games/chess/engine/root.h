/* Where the shared search hands over to that of chess. Part of the kernel. */
#pragma once

#include "chess/engine/node.h"

/* Of the game, only the positions since the last capture or pawn move can come again. */
static ALWAYS_INLINE void recall_game(struct chess_worker *worker, struct history history)
{
    struct frame *root = root_frame(worker);
    const int relevant = min_int(root->board.quiet_plies, FIFTY_MOVES);
    root->reversible_plies = (int)min_size(history.count, (size_t)relevant);
    worker->keys[FIFTY_MOVES] = root->board.key;
    for (int back = 1; back <= root->reversible_plies; back++) {
        worker->keys[FIFTY_MOVES - back] = history.keys[history.count - (size_t)back];
    }
}

static ALWAYS_INLINE void order_root_moves(struct chess_worker *worker, chess_move hash_move,
                                           struct move_list *list)
{
    struct picker picker = picker_start(worker, root_frame(worker), hash_move);
    size_t placed = 0;
    for (chess_move move; (move = picker_next(&picker)) != NO_CHESS_MOVE;) {
        for (size_t i = placed; i < list->count; i++) {
            if (move_narrow(list->moves[i]) == move) {
                list->moves[i] = list->moves[placed];
                list->moves[placed++] = move_widen(move);
                break;
            }
        }
    }
}

KERNEL void prepare_root(struct chess_worker *worker, const struct chess_board *board,
                         struct history history, struct move_list *moves)
{
    for (int i = 0; i < COUNT_OF(worker->frames); i++) {
        struct frame *frame = &worker->frames[i];
        frame->ply = i - CONTINUATION_PLIES;
        frame->evaluation = SCORE_NONE;
        frame->killer = NO_CHESS_MOVE;
        frame->replies = worker->histories.continuation[PIECE_SQUARES];
    }
    struct frame *root = root_frame(worker);
    root->board = *board;
    root->board.quiet_plies = min_int(board->quiet_plies, FIFTY_MOVES);
    root->masks = find_move_masks(board, board->turn);
    recall_game(worker, history);
    evaluator_start(&worker->evaluator, worker->thread->network, &root->board);

    struct table_entry entry;
    table_probe(worker->thread->table, board->key, 0, &entry);
    estimate_score(worker, root, &entry);
    order_root_moves(worker, legal_hash_move(root, &entry), moves);
}

/* Leaves the move and what follows it as the root frame's line. */
KERNEL int search_root_move(struct chess_worker *worker, const struct root_task *task)
{
    enum { FIRST_REDUCED_RANK = 3 };
    struct frame *root = root_frame(worker);
    const chess_move move = move_narrow(task->move);
    struct frame *child = descend(worker, root, move);
    const int depth = task->depth - 1;
    worker->root_depth = task->depth;

    int reduction = 0;
    if (task->rank >= FIRST_REDUCED_RANK && !is_noisy(&root->board, move) && !is_checked(child)) {
        reduction = min_int(base_reduction(task->depth, task->rank) / PLY_FRACTIONS - 1, depth - 1);
    }
    int score = SCORE_INFINITE;
    if (reduction > 0) {
        score = scout(worker, child, depth - reduction, task->alpha, true);
    }
    if (score > task->alpha) {
        score = -search(worker, child, depth, -task->beta, -task->alpha, task->rank > 0);
    }
    adopt_line(root);
    return score;
}
