#include "search/minimax.h"
#include "api/engine.h"
#include "base/timer.h"

/* Where the first release's dmk_minimax ended. */
#define FIRST_MINIMAX_SIZE offsetof(dmk_minimax, progress)

struct caller {
    dmk_minimax options;
    struct dmk_board board;
    int64_t last_told_ms;
};

static int evaluate_for_caller(const struct setup *setup, void *context)
{
    struct caller *caller = context;
    caller->board.own = *setup;
    return caller->options.evaluate(&caller->board, caller->options.context);
}

static bool goes_on(void *context)
{
    struct caller *caller = context;
    const int64_t now_ms = timer_now_ms();
    if (now_ms - caller->last_told_ms < PROGRESS_INTERVAL_MS) {
        return true;
    }
    caller->last_told_ms = now_ms;
    return caller->options.progress(NULL, caller->options.context);
}

static dmk_status run_minimax(const dmk_game *game, const dmk_minimax *given, dmk_result *result,
                              struct fault *fault)
{
    TRY(api_check_size(given->size, FIRST_MINIMAX_SIZE, "dmk_minimax", fault));
    TRY(api_check_size(result->size, sizeof *result, "dmk_result", fault));
    TRY(record_check_in_play(&game->record, fault));
    struct caller caller = {.board = game->board, .last_told_ms = timer_now_ms()};
    const dmk_minimax *options = &caller.options;
    memcpy(&caller.options, given,
           given->size >= sizeof *given ? sizeof *given : FIRST_MINIMAX_SIZE);
    caller.board.record = NULL;
    const struct minimax minimax = {.depth = options->depth,
                                    .prune = options->alpha_beta,
                                    .evaluate = options->evaluate ? evaluate_for_caller : NULL,
                                    .goes_on = options->progress ? goes_on : NULL,
                                    .context = &caller};
    struct minimax_result found;
    TRY(minimax_search(&minimax, record_position(&game->record), record_history(&game->record),
                       &found, fault));
    api_fill_result(result, record_position(&game->record), found.best, found.score);
    result->depth = options->depth;
    result->nodes = found.nodes;
    return DMK_OK;
}

dmk_status dmk_game_minimax(const dmk_game *game, const dmk_minimax *minimax, dmk_result *result,
                            dmk_error *error)
{
    struct fault fault;
    return api_report(run_minimax(game, minimax, result, &fault), &fault, game->board.language,
                      error);
}
