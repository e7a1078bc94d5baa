/* The root, where the moves of the rules meet the points of the engine. */
#include "gomoku/engine/searcher.h"

#include <stdlib.h>

#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/features.h"
#include "gomoku/engine/worker.h"

static void *create(const struct game *game)
{
    (void)game;
    return calloc(1, sizeof(struct worker));
}

static void forget(void *memory)
{
    struct worker *worker = memory;
    worker->history = (struct move_history){0};
}

static const struct gomoku_weights *choose_weights(struct worker *worker, enum gomoku_rule rule)
{
    const struct network *network = worker->thread->network;
    struct trained_tables *trained = &worker->trained;
    if (network == NULL) {
        return gomoku_weights_for(rule);
    }
    if (!trained->are_made || trained->rule != rule) {
        gomoku_weights_from(network, rule, &trained->weights);
        trained->are_made = true;
        trained->rule = rule;
    }
    return &trained->weights;
}

static int point_of(const struct board *board, struct move move)
{
    const int step = gomoku_step(move);
    return step_is_cell(step) ? board_point(board, step) : PASS_POINT;
}

static struct move move_of(const struct board *board, int point)
{
    return gomoku_move(point == PASS_POINT ? STEP_PASS : board_cell(board, point));
}

static bool is_near(const struct worker *worker, int point)
{
    return bits_have(worker->near_root[point / STRIDE], point % STRIDE);
}

/* Keeps the moves that are among `wanted`, unless none is. */
static bool narrow(const struct board *board, const struct points *wanted, struct move_list *moves)
{
    size_t kept = 0;
    for (int i = 0; i < wanted->count; i++) {
        const struct move move = move_of(board, wanted->points[i]);
        for (size_t j = kept; j < moves->count; j++) {
            if (move_equals(moves->moves[j], move)) {
                moves->moves[j] = moves->moves[kept];
                moves->moves[kept++] = move;
                break;
            }
        }
    }
    moves->count = kept > 0 ? kept : moves->count;
    return kept > 0;
}

/* Every legal point: the near ones first, and by urgency. */
static void list_in_order(struct worker *worker, struct points *list)
{
    struct picker *picker = &worker->frames[0].picker;
    gomoku_picker_start(picker, &worker->board, &worker->history, NO_POINT, NO_POINT, NULL);
    list->count = 0;
    for (int point = gomoku_pick(picker); point != NO_POINT; point = gomoku_pick(picker)) {
        points_add(list, point);
    }
}

/* A pass that answers a pass draws, whatever stands on the board. */
static void add_drawing_pass(const struct worker *worker, struct points *list)
{
    if (worker->root_follows_pass) {
        points_add(list, PASS_POINT);
    }
}

static void add_opening_centre(const struct board *board, struct points *list)
{
    const int size = board->stones.size;
    if (board->empty_count == size * size) {
        points_add(list, board_point(board, size / 2 * size + size / 2));
    }
}

static void prepare(void *memory, struct search_thread *thread, const struct position *root,
                    struct history history, struct move_list *moves)
{
    (void)history;
    struct worker *worker = memory;
    struct board *board = &worker->board;
    const struct gomoku *game = gomoku_of(&root->setup);
    worker->thread = thread;
    worker->root_follows_pass = game->passes > 0;
    gomoku_board_load(board, game, choose_weights(worker, game->rule));
    gomoku_find_near(board, worker->near_root);

    struct points *wanted = &worker->frames[0].listed;
    list_in_order(worker, wanted);
    add_drawing_pass(worker, wanted);
    narrow(board, wanted, moves);

    wanted->count = 0;
    add_opening_centre(board, wanted);
    gomoku_add_threats(board, THREAT_FIVE, wanted);
    if (narrow(board, wanted, moves) ||
        !board_threatens(board, opposite(game->stones.turn), THREAT_FIVE)) {
        return;
    }
    gomoku_list_blocks(board, wanted);
    add_drawing_pass(worker, wanted);
    if (!narrow(board, wanted, moves)) {
        moves->count = 1; /* all lose alike */
    }
}

static int score_move(struct worker *worker, const struct root_task *task, int point)
{
    const struct board *board = &worker->board;
    const enum threat threat = board->threats[board->stones.turn][point];
    if (threat == THREAT_FIVE) {
        return score_win_at(1);
    }
    if (point == PASS_POINT && worker->root_follows_pass) {
        return SCORE_DRAW;
    }
    /* A far move is only searched to see whether it saves a game that all others lose. */
    if (task->rank > 0 && !is_near(worker, point) && task->alpha > -SCORE_EVALUATION_LIMIT) {
        return -SCORE_EVALUATION_LIMIT;
    }

    const int depth = (task->depth - 1) * PLY;
    const int reduction = threat == THREAT_NONE ? gomoku_reduction(depth, task->rank) : 0;
    worker_play(worker, 0, point);
    int score = -gomoku_search(worker, 1, depth - reduction, -task->beta, -task->alpha);
    if (reduction > 0 && score > task->alpha) {
        score = -gomoku_search(worker, 1, depth, -task->beta, -task->alpha);
    }
    worker_undo(worker, 0);
    return score;
}

static int search_move(void *memory, const struct root_task *task, struct line *line)
{
    struct worker *worker = memory;
    struct frame *reply = &worker->frames[1];
    reply->line_length = 0;
    const int score = score_move(worker, task, point_of(&worker->board, task->move));
    line->moves[0] = task->move;
    for (int i = 0; i < reply->line_length; i++) {
        line->moves[i + 1] = move_of(&worker->board, reply->line[i]);
    }
    line->length = reply->line_length + 1;
    return score;
}

/* bench/levels measures the steps between these. */
static const struct handicap handicaps[LEVEL_COUNT - 1] = {
    {.nodes = 200, .depth = 1, .noise = 400, .oversight = 900, .inattention = 500},
    {.nodes = 200, .depth = 1, .noise = 300, .oversight = 650, .inattention = 230},
    {.nodes = 200, .depth = 1, .noise = 220, .oversight = 420, .inattention = 80},
    {.nodes = 300, .depth = 2, .noise = 160, .oversight = 250, .inattention = 20},
    {.nodes = 500, .depth = 2, .noise = 110, .oversight = 140},
    {.nodes = 1000, .depth = 3, .noise = 80, .oversight = 70},
    {.nodes = 2000, .depth = 4, .noise = 55, .oversight = 30},
    {.nodes = 4000, .depth = 5, .noise = 38, .oversight = 10},
    {.nodes = 8000, .noise = 25},
    {.nodes = 25000, .noise = 12},
    {.nodes = 90000, .noise = 5},
};

const struct searcher gomoku_searcher = {
    .create = create,
    .destroy = free,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .decide = gomoku_decide,
    .learner = &gomoku_learner,
    .handicaps = handicaps,
    .aspiration = 50,
    .bench_nodes = 150000,
    .review_nodes = 32000,
};
