/* Principal variation search.
 *
 * Passing would often be the best move in draughts, so a null move proves nothing. A node is cut
 * instead when a shallow search of its real moves clears the window by a margin. */
#include "draughts/draws.h"
#include "draughts/engine/worker.h"

enum {
    STANDING_DEPTH = 2,   /* up to here, a calm position that is far enough ahead is not searched */
    STANDING_MARGIN = 70, /* for each ply */
    PROBCUT_DEPTH = 3,
    PROBCUT_BASE = 15,
    PROBCUT_MARGIN = 7, /* for each ply */
    SINGULAR_DEPTH = 8,
    SINGULAR_MARGIN = 35,
    REDUCTION_DEPTH = 2,
    DRAW_HORIZON = 4 /* the plies past its depth at which a search may still meet a draw by rule */
};

struct node {
    int ply;
    int depth;
    struct window window;
    bool is_pv;
    uint64_t table_key;
    struct table_entry entry;
    square_set capturers;
    uint16_t excluded; /* a move to leave out, in short form */
    struct move best_move;
};

/* Equal boards differ in worth when a king must soon rest, or a draw by rule is within reach. */
static uint64_t table_key(const struct draughts_worker *worker, int ply, int depth)
{
    const struct frame *frame = &worker->frames[ply];
    const struct draughts_board *board = &frame->board;
    if (!draughts_may_draw(worker->variant, board)) {
        return frame->key;
    }
    const int left = draughts_plies_to_draw(worker->variant, board);
    uint64_t counts = left <= depth + DRAW_HORIZON ? (uint64_t)left : 0;
    for (int colour = 0; colour < COUNT_OF(board->runs); colour++) {
        counts =
            counts << 16 | (uint64_t)board->runs[colour].square << 8 | board->runs[colour].length;
    }
    return frame->key ^ scramble(counts);
}

/* In plies. It grows with the logarithms of the depth and of the move's place in the order. */
static int reduction(const struct draughts_worker *worker, const struct node *node,
                     struct move move, int place)
{
    if (node->depth < REDUCTION_DEPTH || place < (node->is_pv ? 3 : 1) || node->capturers != 0 ||
        move_crowns(move)) {
        return 0;
    }
    const dmk_colour colour = worker->frames[node->ply].board.turn;
    const int quarters =
        2 + bits_highest((uint64_t)node->depth) * bits_highest((uint64_t)place + 1) -
        2 * node->is_pv - 4 * ordering_history(&worker->ordering, colour, move) / HISTORY_LIMIT;
    return clamp_int(quarters / 4, 0, node->depth - 1);
}

/* Scores the move that was just played into the next frame. `depth` is what is left after it. */
static int search_child(struct draughts_worker *worker, const struct node *node, int depth,
                        int reduced_by, bool is_first)
{
    const int ply = node->ply + 1;
    const int alpha = node->window.alpha;
    if (!is_first) {
        int score = -draughts_search(worker, ply, depth - reduced_by, -alpha - 1, -alpha);
        if (score > alpha && reduced_by > 0) {
            score = -draughts_search(worker, ply, depth, -alpha - 1, -alpha);
        }
        if (score <= alpha || !node->is_pv) {
            return score;
        }
    }
    return -draughts_search(worker, ply, depth, -node->window.beta, -alpha);
}

static void learn_from_cut(struct draughts_worker *worker, const struct node *node, size_t first,
                           size_t tried)
{
    struct frame *frame = &worker->frames[node->ply];
    frame->killer = move_short(node->best_move);
    draughts_learn_order(&worker->ordering, frame->board.turn, frame->previous,
                         worker->stack.moves + first, tried, node->depth);
}

/* Searches the moves on the stack from `first` on. Returns -SCORE_INFINITE if those that it left
 * out keep it from telling. */
static int search_listed(struct draughts_worker *worker, struct node *node, size_t first,
                         bool best_is_singular)
{
    const struct frame *frame = &worker->frames[node->ply];
    const size_t count = worker->stack.count - first;
    const struct hints hints = {node->entry.move, frame->killer, frame->previous};
    draughts_rate_moves(&worker->ordering, &frame->board, &hints, worker->stack.moves + first,
                        count);

    int best = -SCORE_INFINITE;
    int place = 0;
    bool has_overlooked = false;
    for (size_t i = 0; i < count && !worker->thread->stopped; i++) {
        const struct move move = draughts_pick_move(worker->stack.moves + first + i, count - i);
        if (move_short(move) == node->excluded) {
            continue;
        }
        if (worker_overlooks(worker, move, node->ply)) {
            has_overlooked = true;
            continue;
        }
        /* A forced move is no decision, and costs no depth: that is how long shots are seen. */
        const bool extends = count == 1 || (best_is_singular && move_short(move) == hints.best);
        const int reduced_by = reduction(worker, node, move, place);
        const int depth = node->depth - !extends;
        if (depth > 0) {
            draughts_descend(worker, node->ply, &move);
        } else {
            draughts_descend_without_table(worker, node->ply, &move);
        }
        const int score = search_child(worker, node, depth, reduced_by, place == 0);
        place++;
        best = max_int(best, score);
        if (score <= node->window.alpha || worker->thread->stopped) {
            continue;
        }
        node->best_move = move;
        if (node->is_pv) {
            draughts_extend_line(worker, node->ply, move);
        }
        if (score >= node->window.beta) {
            if (count > 1) {
                learn_from_cut(worker, node, first, i + 1);
            }
            break;
        }
        node->window.alpha = score;
    }
    return search_has_guessed_loss(has_overlooked, best) ? -SCORE_INFINITE : best;
}

static int search_moves(struct draughts_worker *worker, struct node *node, bool best_is_singular)
{
    const size_t first = worker->stack.count;
    if (!worker_add_moves(worker, node->ply, node->capturers)) {
        return SCORE_DRAW;
    }
    const int best = worker->stack.count == first
                         ? worker_final_score(worker, node->ply)
                         : search_listed(worker, node, first, best_is_singular);
    worker->stack.count = first;
    return best;
}

/* A shallower search of the same node, to learn whether it reaches `bar`. */
static struct node trial_of(const struct node *node, int depth, int bar)
{
    struct node trial = *node;
    trial.depth = depth;
    trial.window = window_above(bar - 1);
    trial.is_pv = false;
    return trial;
}

/* A score of at least beta if the node can be taken to fail high, or else SCORE_NONE. */
static int try_to_cut(struct draughts_worker *worker, struct node *node)
{
    const struct draughts_variant *variant = worker->variant;
    const struct draughts_board *board = &worker->frames[node->ply].board;
    const int beta = node->window.beta;
    if (node->is_pv || score_is_decisive(beta) || node->capturers != 0 ||
        variant->goal == GOAL_NO_MOVE) {
        return SCORE_NONE;
    }
    const int standing = draughts_static_score(worker, node->ply);
    if (node->depth <= STANDING_DEPTH && standing - STANDING_MARGIN * node->depth >= beta &&
        draughts_capturers(variant, board, opposite(board->turn)) == 0 &&
        variant->generator->can_step(variant, board)) {
        return (standing + beta) / 2;
    }

    const int margin = PROBCUT_BASE + PROBCUT_MARGIN * node->depth;
    const bool looks_good = node->entry.bound == BOUND_NONE || node->entry.bound == BOUND_LOWER
                                ? standing >= beta || node->entry.bound == BOUND_LOWER
                                : node->entry.score >= beta + margin;
    if (node->depth < PROBCUT_DEPTH || !looks_good) {
        return SCORE_NONE;
    }
    struct node trial = trial_of(node, node->depth / 3, beta + margin);
    const int score = search_moves(worker, &trial, false);
    if (score < beta + margin) {
        return SCORE_NONE;
    }
    node->best_move = trial.best_move;
    return score_is_decisive(score) ? score : score - margin;
}

static bool may_be_singular(const struct draughts_worker *worker, const struct node *node)
{
    const struct table_entry *entry = &node->entry;
    /* The bound on the ply keeps a line of only moves from being extended for ever. */
    return node->depth >= SINGULAR_DEPTH && node->ply < 2 * worker->root_depth &&
           node->capturers == 0 && entry->move != 0 &&
           (entry->bound == BOUND_LOWER || entry->bound == BOUND_EXACT) &&
           entry->depth >= node->depth - 3 && !score_is_decisive(entry->score);
}

/* Searches the node's moves, after a look at how the others compare with the table's. If none comes
 * near, that one is searched deeper. If another clears beta as well, the two of them cut the node.
 */
static int search_unsettled(struct draughts_worker *worker, struct node *node)
{
    bool is_singular = false;
    if (may_be_singular(worker, node)) {
        const int bar = node->entry.score - SINGULAR_MARGIN;
        struct node trial = trial_of(node, node->depth / 2, bar);
        trial.excluded = node->entry.move;
        is_singular = search_moves(worker, &trial, false) < bar;
        if (!is_singular && !node->is_pv && bar >= node->window.beta) {
            return bar;
        }
    }
    const int best = search_moves(worker, node, is_singular);
    return best == -SCORE_INFINITE ? draughts_static_score(worker, node->ply) : best;
}

int draughts_search(struct draughts_worker *worker, int ply, int depth, int alpha, int beta)
{
    if (depth <= 0) {
        return draughts_quiesce(worker, ply, true, alpha, beta);
    }
    const int settled = draughts_enter(worker, ply);
    if (settled != SCORE_NONE) {
        return settled;
    }
    /* No win can be quicker than one that is already in hand. */
    if (alpha >= score_win_at(ply) || beta <= score_loss_at(ply)) {
        return alpha >= score_win_at(ply) ? alpha : beta;
    }

    struct table *table = worker->thread->table;
    struct node node = {
        .ply = ply,
        .depth = depth,
        .window = {alpha, beta},
        .is_pv = beta - alpha > 1,
        .table_key = table_key(worker, ply, depth),
    };
    if (table_probe(table, node.table_key, ply, &node.entry) && !node.is_pv &&
        node.entry.depth >= depth && table_entry_cuts(&node.entry, alpha, beta)) {
        return node.entry.score;
    }
    const struct draughts_board *board = &worker->frames[ply].board;
    node.capturers = draughts_capturers(worker->variant, board, board->turn);

    int score = try_to_cut(worker, &node);
    if (score == SCORE_NONE) {
        score = search_unsettled(worker, &node);
    }
    if (!worker->thread->stopped) {
        const struct table_entry entry = {
            .move = move_short(node.best_move),
            .score = score,
            .evaluation = SCORE_NONE,
            .depth = depth,
            .bound = bound_of(score, alpha, beta),
        };
        table_store(table, node.table_key, ply, &entry);
    }
    return score;
}
