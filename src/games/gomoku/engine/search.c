/* Principal variation search.
 *
 * Pruning guesses, so a node that left a move out never scores below SEEMS_LOST. Only when the
 * window asks whether it is worse than that are all its moves tried, which proves the loss. */
#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/worker.h"

enum {
    SEEMS_LOST = -SCORE_EVALUATION_LIMIT,
    FUTILITY_MARGIN = 75, /* for each part of a ply */
    RAZOR_MARGIN = 100,
    SHALLOW = 6 * PLY,
    MOST_BLAMED = 16
};

/* What the waiting side would do if the mover did nothing. */
enum danger { DANGER_NONE, DANGER_OPEN_FOUR, DANGER_FIVE };

struct node {
    int ply;
    int depth;
    int alpha;
    int beta;
    bool is_pv;
    bool improving;
    enum danger danger;
    struct table_entry known;
    int best;
    int best_point;
    int tried;
};

static enum danger danger_of(const struct board *board)
{
    const dmk_colour waiter = opposite(board->stones.turn);
    if (board_threatens(board, waiter, THREAT_FIVE)) {
        return DANGER_FIVE;
    }
    return board_threatens(board, waiter, THREAT_OPEN_FOUR) ? DANGER_OPEN_FOUR : DANGER_NONE;
}

int gomoku_reduction(int depth, int rank)
{
    if (rank == 0 || depth < 2 * PLY) {
        return 0;
    }
    return bits_highest((uint64_t)depth * depth / (PLY * PLY)) *
           bits_highest((uint64_t)(rank + 1) * (rank + 1)) * PLY / 8;
}

/* How many moves to try where none is forced. */
static int move_allowance(const struct node *node)
{
    const int plies = node->depth / PLY;
    return 3 + plies * (node->improving ? 3 : 2) + (node->is_pv ? 4 : 0);
}

static int search_reply(struct worker *worker, const struct node *node, int depth, int beta)
{
    return -gomoku_search(worker, node->ply + 1, depth, -beta, -node->alpha);
}

static int cost_of_move(const struct node *node)
{
    static const int costs[] = {[DANGER_NONE] = PLY, [DANGER_OPEN_FOUR] = 1, [DANGER_FIVE] = 0};
    return costs[node->danger];
}

static int reduction_of(const struct worker *worker, const struct node *node, int point)
{
    if (node->tried == 0 || node->danger == DANGER_FIVE) {
        return 0;
    }
    const struct board *board = &worker->board;
    const enum threat threat = board->threats[board->stones.turn][point];
    int reduction = gomoku_reduction(node->depth, node->tried);
    reduction += node->is_pv ? -PLY / 2 : !node->improving;
    reduction -= threat != THREAT_NONE && threat != THREAT_FOUR;
    return clamp_int(reduction, 0, max_int(node->depth - 2 * PLY, 0));
}

static void try_move(struct worker *worker, struct node *node, int point)
{
    const int depth = node->depth - cost_of_move(node);
    const int reduction = reduction_of(worker, node, point);
    if (depth > reduction) {
        table_prefetch(worker->thread->table, board_key_after(&worker->board, point));
    }
    worker_play(worker, node->ply, point);
    int score = node->alpha + 1;
    if (reduction > 0) {
        score = search_reply(worker, node, depth - reduction, node->alpha + 1);
    }
    if (score > node->alpha && (!node->is_pv || node->tried > 0)) {
        score = search_reply(worker, node, depth, node->alpha + 1);
    }
    if (score > node->alpha && node->is_pv) {
        score = search_reply(worker, node, depth, node->beta);
    }
    worker_undo(worker, node->ply);

    node->tried++;
    node->best = max_int(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_point = point;
        worker_keep_line(worker, node->ply);
    }
}

static void learn_from_cutoff(struct worker *worker, const struct node *node, const int *failed)
{
    struct move_history *history = &worker->history;
    const dmk_colour mover = worker->board.stones.turn;
    const int bonus = min_int(60 * node->depth, 1200);
    gomoku_credit(history, mover, node->best_point, bonus);
    for (int i = 0; i < min_int(node->tried - 1, MOST_BLAMED); i++) {
        gomoku_credit(history, mover, failed[i], -bonus);
    }
    history->answers[mover][worker->frames[node->ply - 1].point] = (uint16_t)node->best_point;
}

/* Against a threat, the moves that are not listed lose at a known ply. */
static void start_picking(struct worker *worker, struct node *node)
{
    struct frame *frame = &worker->frames[node->ply];
    if (node->danger == DANGER_FIVE) {
        gomoku_list_blocks(&worker->board, &frame->listed);
        node->best = score_loss_at(node->ply + 2);
    } else if (node->danger == DANGER_OPEN_FOUR) {
        gomoku_list_defences(&worker->board, &frame->listed);
        node->best = score_loss_at(node->ply + 4);
    }
    gomoku_picker_start(&frame->picker, &worker->board, &worker->history,
                        node->known.move % POINT_COUNT, frame[-1].point,
                        node->danger != DANGER_NONE ? &frame->listed : NULL);
}

/* A four that neither blocks nor builds only puts the real defence off past the horizon. */
static bool only_delays(const struct board *board, int point)
{
    const dmk_colour mover = board->stones.turn;
    return board->threats[mover][point] == THREAT_FOUR &&
           board_best_shapes(board, mover, point)[1] < SHAPE_OPEN_TWO &&
           board_best_shapes(board, opposite(mover), point)[0] < SHAPE_CLOSED_FOUR;
}

static bool may_guess(const struct node *node)
{
    return node->alpha >= SEEMS_LOST;
}

static bool leaves_out(const struct worker *worker, const struct node *node, int point)
{
    if (node->danger == DANGER_OPEN_FOUR && may_guess(node) && only_delays(&worker->board, point)) {
        return true;
    }
    return node->danger != DANGER_FIVE && worker_overlooks(worker, node->ply, point);
}

/* In renju a side whose every stone loses may still pass, and a second pass draws. */
static void try_pass(struct worker *worker, struct node *node)
{
    if (worker->frames[node->ply - 1].point == PASS_POINT) {
        node->best = SEEMS_LOST;
    } else {
        try_move(worker, node, PASS_POINT);
    }
}

static void try_moves(struct worker *worker, struct node *node)
{
    struct frame *frame = &worker->frames[node->ply];
    const int allowance = move_allowance(node);
    int tried[MOST_BLAMED + 1] = {0}; /* the last place takes all that are too late to blame */
    start_picking(worker, node);
    while (node->alpha < node->beta && !worker->thread->stopped) {
        if (may_guess(node) && node->danger == DANGER_NONE && node->tried >= allowance) {
            if (node->best > SEEMS_LOST) {
                return;
            }
            /* All have lost so far, so the defence may lie further down the list. */
            node->best = SEEMS_LOST;
            gomoku_pick_only_sharp(&frame->picker);
        }
        const int point = gomoku_pick(&frame->picker);
        if (point == NO_POINT) {
            break;
        }
        if (leaves_out(worker, node, point)) {
            node->best = max_int(node->best, SEEMS_LOST);
        } else {
            tried[min_int(node->tried, MOST_BLAMED)] = point;
            try_move(worker, node, point);
        }
    }
    if (node->danger != DANGER_NONE) {
        return;
    }
    if (node->alpha >= node->beta) {
        learn_from_cutoff(worker, node, tried);
    } else if (node->best < SEEMS_LOST && worker->board.rule == RULE_RENJU) {
        try_pass(worker, node);
    }
}

static int search_leaf(struct worker *worker, int ply, int beta)
{
    const int evaluation = worker->frames[ply].evaluation;
    const int win = evaluation < beta ? gomoku_win_by_fours(worker, ply) : 0;
    return win != 0 ? win : evaluation;
}

/* Settles a node far outside its window without trying its moves, or returns SCORE_NONE. */
static int guess_score(struct worker *worker, const struct node *node)
{
    const int evaluation = worker->frames[node->ply].evaluation;
    if (node->is_pv || node->danger == DANGER_FIVE || !may_guess(node) ||
        node->alpha >= -SEEMS_LOST) {
        return SCORE_NONE;
    }
    if (node->depth <= SHALLOW && evaluation + RAZOR_MARGIN * node->depth <= node->alpha) {
        return search_leaf(worker, node->ply, node->beta);
    }
    if (node->danger != DANGER_NONE || evaluation < node->beta) {
        return SCORE_NONE;
    }
    if (node->depth <= SHALLOW && evaluation - FUTILITY_MARGIN * node->depth >= node->beta) {
        return evaluation;
    }
    if (node->depth < 3 * PLY || worker->frames[node->ply - 1].point == PASS_POINT) {
        return SCORE_NONE;
    }
    worker_play(worker, node->ply, PASS_POINT);
    const int score = search_reply(worker, node, node->depth * 2 / 3 - 2 * PLY, node->beta);
    worker_undo(worker, node->ply);
    return score >= node->beta ? min_int(score, -SEEMS_LOST) : SCORE_NONE;
}

/* A proof holds at any depth. */
static bool is_proof(const struct table_entry *entry)
{
    return entry->score != SCORE_NONE && score_is_mate(entry->score) &&
           (entry->bound & (entry->score > 0 ? BOUND_LOWER : BOUND_UPPER)) != 0;
}

static int search_branches(struct worker *worker, struct node *node)
{
    struct frame *frame = &worker->frames[node->ply];
    if (node->depth <= 0 && node->danger != DANGER_FIVE) {
        return search_leaf(worker, node->ply, node->beta);
    }
    const int guess = guess_score(worker, node);
    if (guess != SCORE_NONE) {
        return guess;
    }
    node->improving = node->ply < 3 || frame->evaluation > frame[-2].evaluation;
    if (node->known.move == NO_POINT && node->danger == DANGER_NONE && node->depth >= 4 * PLY) {
        node->depth -= PLY;
    }

    const int alpha = node->alpha;
    try_moves(worker, node);
    if (!worker->thread->stopped && node->depth > 0) {
        const struct table_entry entry = {.move = (uint16_t)node->best_point,
                                          .score = node->best,
                                          .evaluation = frame->evaluation,
                                          .depth = node->depth,
                                          .bound = bound_of(node->best, alpha, node->beta),
                                          .was_pv = node->is_pv};
        if (!is_proof(&node->known) || is_proof(&entry)) {
            table_store(worker->thread->table, worker->board.totals.key, node->ply, &entry);
        }
    }
    return node->best;
}

int gomoku_search(struct worker *worker, int ply, int depth, int alpha, int beta)
{
    struct search_thread *thread = worker->thread;
    struct frame *frame = &worker->frames[ply];
    const struct board *board = &worker->board;
    frame->line_length = 0;
    thread->deepest_ply = max_int(thread->deepest_ply, ply);
    if (search_enter_node(thread) || board->empty_count == 0) {
        return SCORE_DRAW;
    }
    const int quick_win = gomoku_take_quick_win(worker, ply);
    if (quick_win != 0) {
        return quick_win;
    }
    frame->evaluation = gomoku_evaluate(board);
    if (ply + 1 >= MAX_PLY) {
        return frame->evaluation;
    }
    /* With no five to make, the quickest win takes three plies. */
    if (alpha >= score_win_at(ply + 3) || beta <= score_loss_at(ply + 2)) {
        return alpha > 0 ? score_win_at(ply + 3) : score_loss_at(ply + 2);
    }

    struct node node = {.ply = ply,
                        .depth = depth,
                        .alpha = alpha,
                        .beta = beta,
                        .is_pv = beta - alpha > 1,
                        .danger = danger_of(board),
                        .known.score = SCORE_NONE,
                        .best = -SCORE_INFINITE};
    const struct table_entry *known = &node.known;
    if ((depth > 0 || node.is_pv) &&
        table_probe(thread->table, board->totals.key, ply, &node.known) && !node.is_pv &&
        (known->depth >= depth || is_proof(known)) && table_entry_cuts(known, alpha, beta)) {
        return known->score;
    }
    const int score = search_branches(worker, &node);
    if (is_proof(known) && (known->score > 0 ? score < known->score : score > known->score)) {
        frame->line_length = 0;
        return known->score;
    }
    return score;
}
