/* The principal variation search. Part of the kernel. */
#pragma once

#include "chess/engine/quiescence.h"
#include "chess/engine/selectivity.h"

KERNEL int search(struct chess_worker *worker, struct frame *frame, int depth, int alpha, int beta,
                  bool expects_cut);
KERNEL int search_moves(struct node *node, int hash_move_extension);

/* Searches the position after a move, only to learn whether it scores above `alpha`. */
static ALWAYS_INLINE int scout(struct chess_worker *worker, struct frame *child, int depth,
                               int alpha, bool expects_cut)
{
    return -search(worker, child, depth, -alpha - 1, -alpha, expects_cut);
}

/* Returns a score of at least beta if the side to move can afford to pass, or else SCORE_NONE. */
static ALWAYS_INLINE int try_null_move(const struct node *node)
{
    enum { VERIFIED_DEPTH = 12 };
    struct chess_worker *worker = node->worker;
    const int depth = null_move_depth(node);
    const int score =
        scout(worker, descend(worker, node->frame, NO_CHESS_MOVE), depth, node->beta - 1, false);
    if (score < node->beta) {
        return SCORE_NONE;
    }
    /* A deep cut would hide a zugzwang for good, so real moves must confirm it. */
    if (node->depth >= VERIFIED_DEPTH && worker->first_null_ply == 0) {
        worker->first_null_ply = node->frame->ply + depth;
        const int confirmed = search(worker, node->frame, depth, node->beta - 1, node->beta, false);
        worker->first_null_ply = 0;
        if (confirmed < node->beta) {
            return SCORE_NONE;
        }
    }
    return score_is_decisive(score) ? node->beta : score;
}

/* Returns a score if the node fails high without a move of its own, or else SCORE_NONE. */
static ALWAYS_INLINE int try_early_cut(const struct node *node)
{
    if (node->is_pv || is_checked(node->frame) || score_is_decisive(node->beta)) {
        return SCORE_NONE;
    }
    if (is_safely_ahead(node)) {
        return (node->estimate + node->beta) / 2;
    }
    return may_try_null_move(node) ? try_null_move(node) : SCORE_NONE;
}

/* A shallow search of every move but the stored one, to learn whether any reaches `target`. */
static ALWAYS_INLINE int search_alternatives(const struct node *node, int target)
{
    struct node others = *node;
    others.depth = node->depth / 2;
    others.alpha = target - 1;
    others.beta = target;
    others.is_pv = false;
    others.excluded = node->entry.move;
    others.entry.move = NO_CHESS_MOVE;
    const int score = search_moves(&others, 0);
    node->frame->line_length = 0;
    return score;
}

/* The first move gets the full window. A later one must first beat alpha in a scout, and a late one
 * before that in a shallower scout. `depth` is what is left after the move. */
static ALWAYS_INLINE int search_child(const struct node *node, struct frame *child, int depth,
                                      int reduction)
{
    struct chess_worker *worker = node->worker;
    const int alpha = node->alpha;
    int score = SCORE_INFINITE;
    if (reduction > 0) {
        score = scout(worker, child, depth - reduction, alpha, true);
    }
    if (score > alpha && (!node->is_pv || node->moves_seen > 1)) {
        score = scout(worker, child, depth, alpha, !node->expects_cut);
    }
    if (score > alpha && node->is_pv) {
        score = -search(worker, child, depth, -node->beta, -alpha, false);
    }
    return score;
}

/* The moves that were searched in vain, as far as they are worth blaming. */
struct failures {
    int count;
    chess_move moves[32];
};

static ALWAYS_INLINE void learn_from_cut(const struct node *node, const struct failures *failures)
{
    struct histories *histories = &node->worker->histories;
    struct frame *frame = node->frame;
    const int bonus = history_bonus(node->depth);
    const bool quiet = !is_noisy(&frame->board, node->best_move);
    if (quiet) {
        frame->killer = node->best_move;
    }
    reward_move(histories, frame, node->best_move, bonus);
    for (int i = 0; i < failures->count; i++) {
        if (quiet || is_noisy(&frame->board, failures->moves[i])) {
            reward_move(histories, frame, failures->moves[i], -bonus);
        }
    }
}

/* Returns the move's score, or SCORE_NONE if it is pruned. */
static ALWAYS_INLINE int try_move(const struct node *node, struct picker *picker, chess_move move,
                                  int extension)
{
    struct histories *histories = &node->worker->histories;
    struct frame *frame = node->frame;
    const bool noisy = is_noisy(&frame->board, move);
    const int history = noisy ? *capture_entry(histories, &frame->board, move)
                              : quiet_history(histories, frame, move);
    if (is_hopeless(node, picker, move, noisy, history)) {
        return SCORE_NONE;
    }

    struct frame *child = descend(node->worker, frame, move);
    const int depth = node->depth - 1 + extension;
    int reduction = 0;
    if (depth >= 2 && node->moves_seen > 1 + node->is_pv) {
        reduction = min_int(late_move_reduction(node, child, noisy, history), depth - 1);
    }
    return search_child(node, child, depth, reduction);
}

/* Returns the best score, which the node holds too, with its move if that beat alpha. */
KERNEL int search_moves(struct node *node, int hash_move_extension)
{
    struct frame *frame = node->frame;
    struct picker picker = picker_start(node->worker, frame, node->entry.move);
    struct failures failures;
    failures.count = 0;
    bool left_one_out = false;

    for (chess_move move; (move = picker_next(&picker)) != NO_CHESS_MOVE;) {
        if (move == node->excluded || overlooks(node->worker, frame, move)) {
            left_one_out = true;
            continue;
        }
        node->moves_seen++;
        const int score =
            try_move(node, &picker, move, move == node->entry.move ? hash_move_extension : 0);
        if (node->worker->thread->stopped) {
            return SCORE_DRAW;
        }
        if (score == SCORE_NONE) {
            continue;
        }
        node->best = max_int(node->best, score);
        if (score > node->alpha) {
            node->alpha = score;
            node->best_move = move;
            adopt_line(frame);
        }
        if (score >= node->beta) {
            learn_from_cut(node, &failures);
            break;
        }
        if (failures.count < COUNT_OF(failures.moves)) {
            failures.moves[failures.count++] = move;
        }
    }

    if (left_one_out && node->best <= -SCORE_DECISIVE) {
        /* The move that was left out may well save the game. */
        node->best = node->excluded != NO_CHESS_MOVE ? node->alpha : frame->evaluation;
    } else if (node->moves_seen == 0) {
        node->best = is_checked(frame) ? score_loss_at(frame->ply) : SCORE_DRAW;
    }
    return node->best;
}

/* Stores the result, and learns from it where it shows the evaluation to be wrong. */
static ALWAYS_INLINE void remember(struct node *node, enum bound bound)
{
    const struct frame *frame = node->frame;
    struct table_entry *entry = &node->entry;
    entry->move = node->best_move;
    entry->score = node->best;
    entry->depth = node->depth;
    entry->bound = bound;
    table_store(node->worker->thread->table, frame->board.key, frame->ply, entry);

    const bool by_capture = entry->move != NO_CHESS_MOVE && is_noisy(&frame->board, entry->move);
    if (!is_checked(frame) && !by_capture && !score_is_decisive(node->best) &&
        table_entry_cuts(entry, frame->evaluation, frame->evaluation)) {
        learn_correction(&node->worker->histories, &frame->board, node->best - frame->evaluation,
                         node->depth);
    }
}

/* For a node that neither the table nor a guess has settled. */
static ALWAYS_INLINE int expand(struct node *node)
{
    enum { LONE_MARGIN = 25 };
    int extension = 0;
    if (may_be_singular(node)) {
        const int target = node->entry.score - 2 * node->depth;
        const int others = search_alternatives(node, target);
        if (others < target) {
            extension = !node->is_pv && others < target - LONE_MARGIN ? 2 : 1;
        } else if (target >= node->beta) {
            return target; /* two moves reach beta, and one of them will hold */
        } else if (node->entry.score >= node->beta) {
            extension = -1;
        }
    } else if (node->entry.move == NO_CHESS_MOVE && node->depth >= 4 &&
               (node->is_pv || node->expects_cut)) {
        node->depth--; /* badly ordered, it would be dear; the next iteration has a move for it */
    }

    const int alpha = node->alpha;
    const int best = search_moves(node, extension);
    if (!node->worker->thread->stopped) {
        remember(node, bound_of(best, alpha, node->beta));
    }
    return best;
}

KERNEL int search(struct chess_worker *worker, struct frame *frame, int depth, int alpha, int beta,
                  bool expects_cut)
{
    if (depth <= 0 && !is_checked(frame)) {
        return quiesce(worker, frame, alpha, beta);
    }
    if (ends_at_once(worker, frame)) {
        return SCORE_DRAW;
    }
    /* No line from here can beat a mate that is already nearer. */
    struct node node = {.worker = worker,
                        .frame = frame,
                        .depth = clamp_int(depth, 1, MAX_PLY),
                        .alpha = max_int(alpha, score_loss_at(frame->ply)),
                        .beta = min_int(beta, score_win_at(frame->ply)),
                        .is_pv = beta - alpha > 1,
                        .expects_cut = expects_cut,
                        .best = -SCORE_INFINITE};
    if (node.alpha >= node.beta) {
        return node.alpha;
    }

    table_probe(worker->thread->table, frame->board.key, frame->ply, &node.entry);
    if (!node.is_pv && table_settles(frame, &node.entry, node.depth, alpha, beta)) {
        return node.entry.score;
    }
    const int known = ask_oracle(worker, frame);
    if (known != SCORE_NONE) {
        return known;
    }
    node.entry.move = legal_hash_move(frame, &node.entry);
    node.entry.was_pv |= node.is_pv;
    node.estimate = estimate_score(worker, frame, &node.entry);
    node.improving = !is_checked(frame) && (frame[-2].evaluation == SCORE_NONE ||
                                            frame->evaluation > frame[-2].evaluation);
    frame[1].killer = NO_CHESS_MOVE;

    const int cut = try_early_cut(&node);
    return cut != SCORE_NONE ? cut : expand(&node);
}
