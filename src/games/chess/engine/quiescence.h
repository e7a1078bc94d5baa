/* Plays out captures and escapes from check, so that only calm positions are evaluated. Part of the
 * kernel. */
#pragma once

#include "chess/engine/frames.h"
#include "chess/engine/picker.h"

/* The most that a capture is thought to change besides the material. */
enum { CAPTURE_MARGIN = 150 };

KERNEL int quiesce(struct chess_worker *worker, struct frame *frame, int alpha, int beta);

/* Among a crowd of queens, the orders in which to trade them are past counting. There, a capture is
 * answered only on its own square. */
static ALWAYS_INLINE bool wants_only_recaptures(const struct frame *frame)
{
    enum { MOST_USUAL_QUEENS = 4 };
    return UNLIKELY(bits_count(frame->board.pieces[QUEEN]) > MOST_USUAL_QUEENS) &&
           frame->arrival != NO_CHESS_MOVE && is_noisy(&frame[-1].board, frame->arrival);
}

/* Returns the best score, no less than `best`, and leaves its move in the entry. */
static ALWAYS_INLINE int try_noisy_moves(struct chess_worker *worker, struct frame *frame,
                                         struct table_entry *entry, int best, int alpha, int beta)
{
    const struct chess_board *board = &frame->board;
    const bool checked = is_checked(frame);
    const bool wants_hash_move = checked || is_noisy(board, entry->move);
    const bool only_recaptures = !checked && wants_only_recaptures(frame);
    struct picker picker = picker_start(
        worker, frame, wants_hash_move ? legal_hash_move(frame, entry) : NO_CHESS_MOVE);
    entry->move = NO_CHESS_MOVE;

    while (best < beta) {
        /* In check, any move is tried until one is found that is not mated. */
        picker.skips_quiet = picker.skips_bad = best > -SCORE_DECISIVE;
        const chess_move move = picker_next(&picker);
        if (move == NO_CHESS_MOVE) {
            break;
        }
        if (overlooks(worker, frame, move) ||
            (only_recaptures && move_to(move) != move_to(frame->arrival))) {
            continue;
        }
        const int hope = frame->evaluation + immediate_gain(board, move) + CAPTURE_MARGIN;
        if (!checked && hope <= alpha && !checks_directly(board, move)) {
            best = max_int(best, hope);
            continue;
        }

        const int score = -quiesce(worker, descend(worker, frame, move), -beta, -alpha);
        if (worker->thread->stopped) {
            break;
        }
        best = max_int(best, score);
        if (score > alpha) {
            alpha = score;
            entry->move = move;
            adopt_line(frame);
        }
    }
    return best;
}

KERNEL int quiesce(struct chess_worker *worker, struct frame *frame, int alpha, int beta)
{
    if (ends_at_once(worker, frame)) {
        return SCORE_DRAW;
    }
    const struct chess_board *board = &frame->board;
    struct table *table = worker->thread->table;
    struct table_entry entry;
    table_probe(table, board->key, frame->ply, &entry);
    if (beta - alpha == 1 && table_settles(frame, &entry, 0, alpha, beta)) {
        return entry.score;
    }
    /* Stalemate is worth looking for only where it is likely. */
    if (UNLIKELY(has_only_pawns(board)) && !is_checked(frame) && !chess_has_moves(board)) {
        return SCORE_DRAW;
    }

    /* Out of check the side to move may stand on what it has. In check, it is mated by default. */
    int best = max_int(estimate_score(worker, frame, &entry), score_loss_at(frame->ply));
    if (best < beta) {
        best = try_noisy_moves(worker, frame, &entry, best, max_int(alpha, best), beta);
    }
    if (!worker->thread->stopped && entry.depth <= 0) {
        entry.score = best;
        entry.depth = 0;
        entry.bound = best >= beta ? BOUND_LOWER : BOUND_UPPER;
        table_store(table, board->key, frame->ply, &entry);
    }
    return best;
}
