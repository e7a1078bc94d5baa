/* What every kind of node does: step to the next ply, see draws, consult the table, evaluate. Part
 * of the kernel. */
#pragma once

#include "chess/engine/evaluate.h"
#include "chess/engine/history.h"
#include "chess/play.h"

/* Fills the next frame with the position after a move, or after the null move. */
KERNEL struct frame *descend(struct chess_worker *worker, struct frame *frame, chess_move move)
{
    const struct chess_board *board = &frame->board;
    struct frame *child = frame + 1;
    child->board = *board;
    if (move != NO_CHESS_MOVE) {
        play_move(&child->board, board->turn, move);
        child->reversible_plies = min_int(frame->reversible_plies + 1, child->board.quiet_plies);
        child->replies = worker->histories.continuation[piece_square(board, move)];
    } else {
        end_turn(&child->board, board->turn);
        child->reversible_plies = 0;
        child->replies = worker->histories.continuation[PIECE_SQUARES];
    }
    table_prefetch(worker->thread->table, child->board.key);
    worker->keys[FIFTY_MOVES + child->ply] = child->board.key;
    child->arrival = move;
    child->masks = find_move_masks(&child->board, child->board.turn);
    evaluator_push(&worker->evaluator, child->ply, &child->board, move);
    return child;
}

/* A position that recurs below the root can be made to recur again, so once is enough there. */
static ALWAYS_INLINE bool repeats(const struct chess_worker *worker, const struct frame *frame)
{
    const uint64_t *key = &worker->keys[FIFTY_MOVES + frame->ply];
    bool seen = false;
    for (int back = 4; back <= frame->reversible_plies; back += 2) {
        if (key[-back] == *key) {
            if (seen || back < frame->ply) {
                return true;
            }
            seen = true;
        }
    }
    return false;
}

static ALWAYS_INLINE bool is_drawn(const struct chess_worker *worker, const struct frame *frame)
{
    const struct chess_board *board = &frame->board;
    if (UNLIKELY(board->quiet_plies >= FIFTY_MOVES)) {
        return !is_checked(frame) || chess_has_moves(board);
    }
    if (UNLIKELY((board->pieces[PAWN] | straight_sliders(board)) == 0) &&
        !chess_can_mate(board, DMK_WHITE) && !chess_can_mate(board, DMK_BLACK)) {
        return true;
    }
    return repeats(worker, frame);
}

/* Counts a node. Returns true if it scores SCORE_DRAW without a search. */
static ALWAYS_INLINE bool ends_at_once(struct chess_worker *worker, struct frame *frame)
{
    struct search_thread *thread = worker->thread;
    thread->deepest_ply = max_int(thread->deepest_ply, frame->ply);
    frame->line_length = 0;
    return search_enter_node(thread) || is_drawn(worker, frame) || frame->ply >= MAX_PLY - 1;
}

/* The key leaves out the count of quiet plies, so a stored score may lie beyond the draw. */
static ALWAYS_INLINE bool table_settles(const struct frame *frame, const struct table_entry *entry,
                                        int depth, int alpha, int beta)
{
    enum { NEAR_THE_DRAW = FIFTY_MOVES - 10 };
    return entry->depth >= depth && frame->board.quiet_plies < NEAR_THE_DRAW &&
           table_entry_cuts(entry, alpha, beta);
}

/* A score from endgame tables, or SCORE_NONE. They hold only where the fifty moves start afresh,
 * and cannot tell a mate from any other loss. */
static ALWAYS_INLINE int ask_oracle(const struct chess_worker *worker, const struct frame *frame)
{
    const struct oracle *oracle = worker->thread->oracle;
    if (LIKELY(oracle == NULL) || frame->board.quiet_plies != 0) {
        return SCORE_NONE;
    }
    const enum known_result known = oracle->probe(oracle, &frame->board);
    if (known == KNOWN_LOSS && !chess_has_moves(&frame->board)) {
        return score_loss_at(frame->ply);
    }
    return known_result_score(known, frame->ply);
}

static ALWAYS_INLINE chess_move legal_hash_move(const struct frame *frame,
                                                const struct table_entry *entry)
{
    const bool usable = entry->move != NO_CHESS_MOVE && move_is_legal(&frame->board, entry->move);
    return usable ? entry->move : NO_CHESS_MOVE;
}

/* Sets the frame's evaluation, and the entry's if it has none. Returns the best guess at the score,
 * which a stored bound may improve; in check, -SCORE_INFINITE. */
static ALWAYS_INLINE int estimate_score(struct chess_worker *worker, struct frame *frame,
                                        struct table_entry *entry)
{
    if (is_checked(frame)) {
        frame->evaluation = SCORE_NONE;
        return -SCORE_INFINITE;
    }
    if (entry->evaluation == SCORE_NONE) {
        entry->evaluation = evaluator_score(&worker->evaluator, frame->ply);
    }
    const int evaluation = corrected(&worker->histories, &frame->board, entry->evaluation);
    frame->evaluation = evaluation;
    const bool knows_better =
        !score_is_decisive(entry->score) && table_entry_cuts(entry, evaluation, evaluation);
    return knows_better ? entry->score : evaluation;
}

static ALWAYS_INLINE bool has_only_pawns(const struct chess_board *board)
{
    return (board->sides[board->turn] & ~board->pieces[PAWN] & ~board->pieces[KING]) == 0;
}

/* Even the weakest player looks at every way out of check. */
static ALWAYS_INLINE bool overlooks(const struct chess_worker *worker, const struct frame *frame,
                                    chess_move move)
{
    return search_overlooks(worker->thread, move, frame->ply) && !is_checked(frame);
}

/* The frame's line becomes the move that was just searched, and the line that followed it. */
static ALWAYS_INLINE void adopt_line(struct frame *frame)
{
    const struct frame *child = frame + 1;
    frame->line[0] = child->arrival;
    memcpy(&frame->line[1], child->line, (size_t)child->line_length * sizeof(chess_move));
    frame->line_length = child->line_length + 1;
}
