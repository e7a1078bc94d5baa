/* The draughts search behind the root that every game shares. */
#include "draughts/engine/searcher.h"

#include "base/memory.h"
#include "draughts/engine/worker.h"

enum { LATE_ROOT_MOVE = 3, ROOT_REDUCTION_DEPTH = 4 };

static void *create(const struct game *game)
{
    struct draughts_worker *worker =
        memory_allocate_aligned(alignof(struct draughts_worker), sizeof *worker);
    if (worker != NULL) {
        memset(worker, 0, sizeof *worker);
        worker->variant = draughts_variant(game);
    }
    return worker;
}

static void destroy(void *memory)
{
    struct draughts_worker *worker = memory;
    move_list_free(&worker->stack);
    memory_free_aligned(worker);
}

static void forget(void *memory)
{
    struct draughts_worker *worker = memory;
    memset(&worker->ordering, 0, sizeof worker->ordering);
    memset(worker->frames, 0, sizeof worker->frames);
}

static void prepare(void *memory, struct search_thread *thread, const struct position *root,
                    struct history history, struct move_list *moves)
{
    struct draughts_worker *worker = memory;
    const struct draughts_board *board = draughts_board(&root->setup);
    worker->variant = draughts_variant(position_game(root));
    worker->thread = thread;
    worker->history = history;
    worker->frames[0] = (struct frame){.board = *board, .key = board_key(board)};
    move_list_clear(&worker->stack);
    draughts_evaluator_root(&worker->evaluator, worker->variant, thread->network, board);

    draughts_rate_moves(&worker->ordering, board, &(struct hints){0}, moves->moves, moves->count);
    for (size_t i = 0; i < moves->count; i++) {
        draughts_pick_move(moves->moves + i, moves->count - i);
    }
}

static int search_move(void *memory, const struct root_task *task, struct line *line)
{
    struct draughts_worker *worker = memory;
    worker->root_depth = task->depth;
    draughts_descend(worker, 0, &task->move);

    const bool is_late = task->rank >= LATE_ROOT_MOVE && task->depth >= ROOT_REDUCTION_DEPTH &&
                         move_taken(task->move) == 0;
    int score = is_late ? -draughts_search(worker, 1, task->depth - 2, -task->beta, -task->alpha)
                        : SCORE_INFINITE;
    if (score > task->alpha) {
        score = -draughts_search(worker, 1, task->depth - 1, -task->beta, -task->alpha);
    }
    draughts_extend_line(worker, 0, task->move);
    line->length = worker->lines[0].length;
    memcpy(line->moves, worker->lines[0].moves, (size_t)line->length * sizeof line->moves[0]);
    return score;
}

/* bench/levels measures the steps between these. */
static const struct handicap handicaps[LEVEL_COUNT - 1] = {
    {.nodes = 200, .depth = 1, .noise = 140, .oversight = 600, .inattention = 320},
    {.nodes = 200, .depth = 1, .noise = 90, .oversight = 340, .inattention = 150},
    {.nodes = 200, .depth = 2, .noise = 72, .oversight = 220, .inattention = 80},
    {.nodes = 300, .depth = 2, .noise = 56, .oversight = 130, .inattention = 35},
    {.nodes = 400, .depth = 3, .noise = 46, .oversight = 80, .inattention = 15},
    {.nodes = 500, .depth = 3, .noise = 37, .oversight = 42, .inattention = 5},
    {.nodes = 800, .depth = 4, .noise = 29, .oversight = 20},
    {.nodes = 1200, .depth = 5, .noise = 22, .oversight = 8},
    {.nodes = 2000, .depth = 6, .noise = 15, .oversight = 2},
    {.nodes = 5000, .noise = 9},
    {.nodes = 16000, .noise = 5},
};

const struct searcher draughts_searcher = {
    .create = create,
    .destroy = destroy,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .learner = &draughts_learner,
    .handicaps = handicaps,
    .aspiration = 12,
    .bench_nodes = 50000,
    .review_nodes = 90000,
};
