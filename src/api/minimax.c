#include "search/minimax.h"
#include "api/engine.h"

struct callers_evaluation {
    const dmk_minimax *options;
    struct dmk_board board;
};

static int evaluate_for_caller(const struct setup *setup, void *context)
{
    struct callers_evaluation *caller = context;
    caller->board.own = *setup;
    return caller->options->evaluate(&caller->board, caller->options->context);
}

static dmk_status run_minimax(const dmk_game *game, const dmk_minimax *options, dmk_result *result,
                              struct fault *fault)
{
    TRY(api_check_size(options->size, sizeof *options, "dmk_minimax", fault));
    TRY(api_check_size(result->size, sizeof *result, "dmk_result", fault));
    TRY(record_check_in_play(&game->record, fault));
    struct callers_evaluation caller = {options, game->board};
    caller.board.record = NULL;
    const struct minimax minimax = {.depth = options->depth,
                                    .prune = options->alpha_beta,
                                    .evaluate = options->evaluate ? evaluate_for_caller : NULL,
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
