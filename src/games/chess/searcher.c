/* The chess engine, as the shared search sees it. */
#include "chess/searcher.h"

#include "base/memory.h"
#include "base/pause.h"
#include "chess/engine/worker.h"
#include "chess/features.h"

void *chess_create_worker(const struct chess_kernel *kernel)
{
    struct chess_worker *worker =
        memory_allocate_aligned(alignof(struct chess_worker), sizeof *worker);
    if (worker != NULL) {
        memset(worker, 0, sizeof *worker);
        worker->kernel = kernel;
    }
    return worker;
}

static void *create(const struct game *game)
{
    (void)game;
    return chess_create_worker(chess_best_kernel());
}

static void forget(void *memory)
{
    struct chess_worker *worker = memory;
    memset(&worker->histories, 0, sizeof worker->histories);
}

static void prepare(void *memory, struct search_thread *thread, const struct position *root,
                    struct history history, struct move_list *moves)
{
    struct chess_worker *worker = memory;
    worker->thread = thread;
    worker->kernel->prepare(worker, board_of(&root->setup), history, moves);
}

static int search_move(void *memory, const struct root_task *task, struct line *line)
{
    struct chess_worker *worker = memory;
    const int score = MAY_PAUSE(worker->kernel->search_move(worker, task));
    const struct frame *root = root_frame(worker);
    line->length = root->line_length;
    for (int i = 0; i < line->length; i++) {
        line->moves[i] = move_widen(root->line[i]);
    }
    return score;
}

/* bench/levels measures the steps between these. */
static const struct handicap handicaps[LEVEL_COUNT - 1] = {
    {.nodes = 200, .depth = 1, .noise = 300, .oversight = 900, .inattention = 500},
    {.nodes = 200, .depth = 1, .noise = 210, .oversight = 640, .inattention = 320},
    {.nodes = 300, .depth = 2, .noise = 160, .oversight = 440, .inattention = 170},
    {.nodes = 400, .depth = 2, .noise = 120, .oversight = 290, .inattention = 90},
    {.nodes = 600, .depth = 3, .noise = 92, .oversight = 180, .inattention = 40},
    {.nodes = 800, .depth = 3, .noise = 68, .oversight = 95, .inattention = 10},
    {.nodes = 1200, .depth = 4, .noise = 48, .oversight = 40},
    {.nodes = 1700, .depth = 5, .noise = 36, .oversight = 18},
    {.nodes = 2400, .depth = 6, .noise = 26, .oversight = 7},
    {.nodes = 3500, .noise = 17},
    {.nodes = 7000, .noise = 8},
};

const struct searcher chess_searcher = {
    .create = create,
    .destroy = memory_free_aligned,
    .forget = forget,
    .prepare = prepare,
    .search_move = search_move,
    .learner = &chess_learner,
    .handicaps = handicaps,
    .aspiration = 20,
    .bench_nodes = 100000,
    .review_nodes = 50000,
};

const char *const chess_bench_positions[] = {
    "r1bqk2r/ppp2ppp/2n5/3n4/2BP4/1Q3N2/PP1N1PPP/R3K2R b KQkq - 1 10",
    "r1bq1rk1/1ppn2bp/p2p2p1/3Ppp1n/2P1P3/2NBBP2/PP1Q2PP/2KR2NR w - - 0 11",
    "2rqkb1r/1b1n1ppp/p1npp3/1p4P1/3NP2P/P1N1B3/1PPQ1P2/2KR1B1R b k - 4 12",
    "r3kb1r/pp1n1p1p/2p2pb1/3p4/3P4/2N1PN2/PP3PPP/R3KB1R w KQkq - 2 11",
    "2r3k1/1q3pp1/p3p2p/1p1nP3/3P4/P2B1Q1P/1P3PP1/4R1K1 w - - 0 27",
    "8/1r3pk1/6p1/P2p3p/3P3P/R4PP1/5K2/8 b - - 2 41",
    "8/3k1p2/1p2p1p1/pP1nP2p/P2K1P1P/3B2P1/8/8 w - - 6 44",
    "8/5p2/1p2k1p1/p2p3p/P2K1P1P/1P4P1/8/8 w - - 0 38",
    NULL,
};
