/* Past the horizon, the search goes on until nothing hangs. Captures are compulsory, so a side that
 * has one cannot rest on its evaluation, and neither can a side that is about to lose a piece. */
#include "draughts/engine/worker.h"
#include "draughts/moves/forced_capture.h"

/* The empty squares on which a man would stand right before an enemy. */
static square_set squares_in_contact(const struct draughts_variant *variant,
                                     const struct draughts_board *board)
{
    const struct draughts_movement *movement = variant->movement;
    const dmk_colour other = opposite(board->turn);
    square_set squares = 0;
    FOR_EACH_DIRECTION (direction, without_backwards(movement->step_lines, other)) {
        squares |= step(movement, board->pieces[other], direction);
    }
    return squares & ~board_occupied(board);
}

/* Whether a man stands one step from the far row. */
static bool may_crown(const struct draughts_variant *variant, const struct draughts_board *board)
{
    const struct draughts_movement *movement = variant->movement;
    const square_set free = variant->shape->crown_row[board->turn] & ~board_occupied(board);
    square_set squares = 0;
    FOR_EACH_DIRECTION (direction, without_backwards(movement->step_lines, opposite(board->turn))) {
        squares |= step(movement, free, direction);
    }
    return (squares & board_men(board, board->turn)) != 0;
}

/* Drops the moves from `first` on that neither crown nor make an offer on one of `contact`. */
static void keep_sharp_moves(struct draughts_worker *worker, int ply, size_t first,
                             square_set contact)
{
    struct move_list *stack = &worker->stack;
    size_t kept = first;
    for (size_t i = first; i < stack->count; i++) {
        const struct move move = stack->moves[i];
        if (move_crowns(move) ||
            (set_has(contact, move_to(move)) &&
             draughts_forces_capture(worker->variant, &worker->frames[ply].board, move))) {
            stack->moves[kept++] = move;
        }
    }
    stack->count = kept;
}

/* Searches the moves from `first` on and takes them off the stack. `best` is the score without. */
static int try_moves(struct draughts_worker *worker, int ply, size_t first, int best,
                     bool may_probe, int alpha, int beta)
{
    struct move_list *stack = &worker->stack;
    const size_t end = stack->count;
    const struct frame *frame = &worker->frames[ply];
    if (end - first > 1) {
        draughts_rate_moves(&worker->ordering, &frame->board,
                            &(struct hints){.previous = frame->previous}, stack->moves + first,
                            end - first);
    }
    bool has_overlooked = false;
    for (size_t i = first; i < end && best < beta && !worker->thread->stopped; i++) {
        const struct move move = draughts_pick_move(stack->moves + i, end - i);
        if (worker_overlooks(worker, move, ply)) {
            has_overlooked = true;
            continue;
        }
        alpha = max_int(alpha, best);
        draughts_descend_without_table(worker, ply, &move);
        const int score = -draughts_quiesce(worker, ply + 1, may_probe, -beta, -alpha);
        if (score > alpha && score < beta) {
            draughts_extend_line(worker, ply, move);
        }
        best = max_int(best, score);
    }
    stack->count = first;
    return best == -SCORE_INFINITE || search_has_guessed_loss(has_overlooked, best)
               ? draughts_static_score(worker, ply)
               : best;
}

int draughts_quiesce(struct draughts_worker *worker, int ply, bool may_probe, int alpha, int beta)
{
    const int settled = draughts_enter(worker, ply);
    if (settled != SCORE_NONE) {
        return settled;
    }
    const struct draughts_variant *variant = worker->variant;
    const struct draughts_board *board = &worker->frames[ply].board;
    const size_t first = worker->stack.count;
    const square_set capturers = draughts_capturers(variant, board, board->turn);
    if (capturers == 0 && !variant->generator->can_step(variant, board)) {
        return worker_final_score(worker, ply);
    }
    if (capturers != 0 ||
        (may_probe && draughts_capturers(variant, board, opposite(board->turn)) != 0)) {
        return worker_add_moves(worker, ply, capturers)
                   ? try_moves(worker, ply, first, -SCORE_INFINITE, may_probe && capturers != 0,
                               alpha, beta)
                   : SCORE_DRAW;
    }

    const int standing = draughts_static_score(worker, ply);
    if (standing >= beta) {
        return standing;
    }
    const square_set contact = may_probe ? squares_in_contact(variant, board) : 0;
    if ((contact == 0 && !may_crown(variant, board)) || !worker_add_moves(worker, ply, 0)) {
        return standing;
    }
    keep_sharp_moves(worker, ply, first, contact);
    return try_moves(worker, ply, first, standing, false, alpha, beta);
}
