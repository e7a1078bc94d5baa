#include "api/engine.h"

#include <stdlib.h>

#include "base/timer.h"

/* Where the first release's dmk_search ended. */
#define FIRST_SEARCH_SIZE offsetof(dmk_search, lines)

static void tell(dmk_engine *engine, const dmk_result *so_far)
{
    if (!engine->progress(so_far, engine->context)) {
        dmk_engine_stop(engine);
        engine->progress = NULL;
    }
    engine->last_told_ms = timer_now_ms();
}

static void tell_if_due(int64_t now_ms, void *context)
{
    dmk_engine *engine = context;
    if (engine->progress != NULL && now_ms - engine->last_told_ms >= PROGRESS_INTERVAL_MS) {
        tell(engine, NULL);
    }
}

void api_engine_begin(dmk_engine *engine, dmk_progress *progress, void *context)
{
    engine->progress = progress;
    engine->context = context;
    engine->last_told_ms = timer_now_ms();
    engine->report.line_count = 0;
}

void api_engine_end(dmk_engine *engine)
{
    atomic_store(&engine->signals.stop, false);
}

static dmk_status equip(dmk_engine *engine, int threads, int hash_megabytes, struct fault *fault)
{
    engine->signals.on_poll = tell_if_due;
    engine->signals.context = engine;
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
    return api_report(status, &fault, NULL, error);
}

void dmk_engine_free(dmk_engine *engine)
{
    if (engine != NULL) {
        engine_destroy(engine->engine);
        free(engine);
    }
}

void dmk_engine_forget(dmk_engine *engine)
{
    engine->report.line_count = 0;
    engine_forget(engine->engine);
}

void dmk_engine_stop(dmk_engine *engine)
{
    atomic_store(&engine->signals.stop, true);
}

void api_fill_result(dmk_result *result, const struct position *position, struct move best,
                     int score)
{
    api_copy_text(position_move_text(position, best, NOTATION_CANONICAL).text, result->best,
                  sizeof result->best);
    result->score = score;
    result->mate = score_is_mate(score) ? score_mate_moves(score) : 0;
}

int dmk_engine_line_count(const dmk_engine *engine)
{
    return engine->report.line_count;
}

static dmk_status give_line(const dmk_engine *engine, int index, dmk_notation notation,
                            dmk_result *result, dmk_moves **moves, struct fault *fault)
{
    const struct report *report = &engine->report;
    TRY(api_check_size(result->size, sizeof *result, "dmk_result", fault));
    if (index < 0 || index >= report->line_count) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the search has no line {0}", as_number(index));
    }
    const struct line *line = &report->lines[index].line;
    if (moves != NULL) {
        TRY(api_moves_new((struct moves_to_list){&engine->root, line->moves, (size_t)line->length,
                                                 MOVES_ARE_A_LINE, notation, engine->language},
                          moves, fault));
    }
    api_fill_result(result, &engine->root, line->moves[0], report->lines[index].score);
    result->depth = report->depth;
    result->nodes = report->nodes;
    return DMK_OK;
}

dmk_status dmk_engine_line(const dmk_engine *engine, int index, dmk_notation notation,
                           dmk_result *result, dmk_moves **moves, dmk_error *error)
{
    struct fault fault;
    const dmk_status status = give_line(engine, index, notation, result, moves, &fault);
    return api_report(status, &fault, engine->language, error);
}

static void tell_depth(const struct report *report, void *context)
{
    dmk_engine *engine = context;
    engine->report = *report;
    dmk_result so_far = {.size = sizeof so_far};
    if (engine->progress != NULL &&
        give_line(engine, 0, DMK_CANONICAL, &so_far, NULL, NULL) == DMK_OK) {
        tell(engine, &so_far);
    }
    /* The next iteration writes over them. */
    engine->report.line_count = 0;
}

static dmk_status read_search(const dmk_search *given, dmk_search *search, struct fault *fault)
{
    TRY(api_check_size(given->size, FIRST_SEARCH_SIZE, "dmk_search", fault));
    memcpy(search, given, given->size >= sizeof *search ? sizeof *search : FIRST_SEARCH_SIZE);
    if (search->level < 0 || search->level > LEVEL_COUNT) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the level must be from 1 to {0}",
                    as_number(LEVEL_COUNT));
    }
    if (search->lines < 0 || search->lines > MAX_LINES) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the number of lines must be from 1 to {0}",
                    as_number(MAX_LINES));
    }
    if (search->depth < 0 || search->milliseconds < 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a limit cannot be negative");
    }
    return DMK_OK;
}

static dmk_status run_engine(dmk_engine *engine, const dmk_game *game, const dmk_search *given,
                             dmk_result *result, dmk_moves **line, struct fault *fault)
{
    dmk_search search = {0};
    TRY(read_search(given, &search, fault));
    TRY(api_check_size(result->size, sizeof *result, "dmk_result", fault));
    TRY(record_check_in_play(&game->record, fault));
    engine->root = *record_position(&game->record);
    engine->language = game->board.language;
    const struct search_request request = {.position = &engine->root,
                                           .history = record_history(&game->record),
                                           .limits = {.depth = search.depth,
                                                      .nodes = search.nodes,
                                                      .move_time_ms = search.milliseconds},
                                           .level = search.level,
                                           .lines = search.lines,
                                           .seed = search.seed,
                                           .signals = &engine->signals,
                                           .on_report = search.progress != NULL ? tell_depth : NULL,
                                           .context = engine};
    api_engine_begin(engine, search.progress, search.context);
    const dmk_status status = engine_search(engine->engine, &request, &engine->report, fault);
    api_engine_end(engine);
    TRY(status);
    return give_line(engine, 0, DMK_CANONICAL, result, line, fault);
}

dmk_status dmk_engine_search(dmk_engine *engine, const dmk_game *game, const dmk_search *search,
                             dmk_result *result, dmk_moves **line, dmk_error *error)
{
    struct fault fault;
    const dmk_status status = run_engine(engine, game, search, result, line, &fault);
    return api_report(status, &fault, game->board.language, error);
}
