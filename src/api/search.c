#include <stdlib.h>

#include "api/handles.h"
#include "search/engine.h"
#include "search/minimax.h"

struct dmk_engine {
    struct engine *engine;
    struct search_signals signals;
};

static void fill_result(dmk_result *result, const dmk_game *game, struct move best, int score)
{
    const struct move_text text =
        position_move_text(record_position(&game->record), best, NOTATION_CANONICAL);
    api_copy_text(text.text, result->best, sizeof result->best);
    result->score = score;
    result->mate = score_is_mate(score) ? score_mate_moves(score) : 0;
}

struct callers_evaluation {
    const dmk_minimax *options;
    struct dmk_board board;
};

static int evaluate_for_caller(const struct setup *setup, void *context)
{
    struct callers_evaluation *caller = context;
    caller->board.setup = *setup;
    return caller->options->evaluate(&caller->board, caller->options->context);
}

static dmk_status run_minimax(const dmk_game *game, const dmk_minimax *options, dmk_result *result,
                              struct fault *fault)
{
    TRY(api_check_size(options->size, sizeof *options, "dmk_minimax", fault));
    TRY(api_check_size(result->size, sizeof *result, "dmk_result", fault));
    TRY(record_check_in_play(&game->record, fault));
    struct callers_evaluation caller = {options, game->board};
    const struct minimax minimax = {.depth = options->depth,
                                    .prune = options->alpha_beta,
                                    .evaluate = options->evaluate ? evaluate_for_caller : NULL,
                                    .context = &caller};
    struct minimax_result found;
    TRY(minimax_search(&minimax, record_position(&game->record), record_history(&game->record),
                       &found, fault));
    fill_result(result, game, found.best, found.score);
    result->depth = options->depth;
    result->nodes = found.nodes;
    return DMK_OK;
}

dmk_status dmk_game_minimax(const dmk_game *game, const dmk_minimax *minimax, dmk_result *result,
                            dmk_error *error)
{
    struct fault fault;
    return api_report(run_minimax(game, minimax, result, &fault), &fault, error);
}

static dmk_status equip(dmk_engine *engine, int threads, int hash_megabytes, struct fault *fault)
{
    TRY(engine_create(&engine->engine, fault));
    TRY(engine_set_threads(engine->engine, threads, fault));
    return engine_set_hash(engine->engine, hash_megabytes, fault);
}

dmk_status dmk_engine_new(int threads, int hash_megabytes, dmk_engine **engine, dmk_error *error)
{
    struct fault fault;
    dmk_engine *made = calloc(1, sizeof *made);
    const dmk_status status =
        made != NULL ? equip(made, threads, hash_megabytes, &fault) : fault_no_memory(&fault);
    if (status == DMK_OK) {
        *engine = made;
    } else {
        dmk_engine_free(made);
    }
    return api_report(status, &fault, error);
}

void dmk_engine_free(dmk_engine *engine)
{
    if (engine != NULL) {
        engine_destroy(engine->engine);
        free(engine);
    }
}

static dmk_status check_search(const dmk_search *search, struct fault *fault)
{
    TRY(api_check_size(search->size, sizeof *search, "dmk_search", fault));
    if (search->level < 0 || search->level > LEVEL_COUNT) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the level must be from 1 to {0}",
                    as_number(LEVEL_COUNT));
    }
    if (search->depth < 0 || search->milliseconds < 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a limit cannot be negative");
    }
    return DMK_OK;
}

static dmk_status run_engine(dmk_engine *engine, const dmk_game *game, const dmk_search *search,
                             dmk_result *result, dmk_moves **line, struct fault *fault)
{
    TRY(check_search(search, fault));
    TRY(api_check_size(result->size, sizeof *result, "dmk_result", fault));
    TRY(record_check_in_play(&game->record, fault));
    const struct search_request request = {.position = record_position(&game->record),
                                           .history = record_history(&game->record),
                                           .limits = {.depth = search->depth,
                                                      .nodes = search->nodes,
                                                      .move_time_ms = search->milliseconds},
                                           .level = search->level,
                                           .seed = search->seed,
                                           .signals = &engine->signals};
    struct report report;
    const dmk_status status = engine_search(engine->engine, &request, &report, fault);
    atomic_store(&engine->signals.stop, false);
    TRY(status);

    const struct line *best = &report.lines[0].line;
    if (line != NULL) {
        TRY(api_moves_new(request.position, best->moves, (size_t)best->length, MOVES_ARE_A_LINE,
                          DMK_CANONICAL, line, fault));
    }
    fill_result(result, game, best->moves[0], report.lines[0].score);
    result->depth = report.depth;
    result->nodes = report.nodes;
    return DMK_OK;
}

dmk_status dmk_engine_search(dmk_engine *engine, const dmk_game *game, const dmk_search *search,
                             dmk_result *result, dmk_moves **line, dmk_error *error)
{
    struct fault fault;
    return api_report(run_engine(engine, game, search, result, line, &fault), &fault, error);
}

void dmk_engine_stop(dmk_engine *engine)
{
    atomic_store(&engine->signals.stop, true);
}
