#include "search/bench.h"

#include "base/timer.h"
#include "search/engine.h"
#include "search/minimax.h"
#include "search/searcher.h"

enum { BENCH_SEED = 1 };

/* A soft limit ends the search with an iteration, so that the count depends on the whole tree. */
static dmk_status bench_position(struct engine *engine, const struct position *position,
                                 struct bench_result *result, struct fault *fault)
{
    const struct search_request request = {.position = position,
                                           .limits.soft_nodes =
                                               searcher_of(position_game(position))->bench_nodes,
                                           .seed = BENCH_SEED};
    struct report report;
    engine_forget(engine);
    const int64_t started_ns = timer_now_ns();
    TRY(engine_search(engine, &request, &report, fault));
    result->elapsed_ns += timer_now_ns() - started_ns;
    result->nodes += report.nodes;
    return DMK_OK;
}

static dmk_status bench_positions(struct engine *engine, const struct game *game,
                                  struct bench_result *result, struct fault *fault)
{
    const struct settings settings = settings_preset(game, BENCH_SEED);
    struct position position;
    TRY(engine_set_hash(engine, DEFAULT_HASH_MB, fault));
    TRY(position_start(&position, &settings, fault));
    TRY(bench_position(engine, &position, result, fault));
    for (const char *const *text = game->bench_positions; text != NULL && *text != NULL; text++) {
        TRY(position_read(&position, &settings, span_of(*text), fault));
        TRY(bench_position(engine, &position, result, fault));
    }
    return DMK_OK;
}

dmk_status bench_game(const struct game *game, struct bench_result *result, struct fault *fault)
{
    struct engine *engine = NULL;
    *result = (struct bench_result){0};
    TRY(engine_create(&engine, fault));
    const dmk_status status = bench_positions(engine, game, result, fault);
    engine_destroy(engine);
    return status;
}
