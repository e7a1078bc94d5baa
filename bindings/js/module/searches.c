/* The jobs of an engine. Their answers have the shapes of src/engine.ts. */
#include "job.h"

static json_t *describe_line(const struct job *job, int index, dmk_result *result)
{
    dmk_moves *moves = NULL;
    if (dmk_engine_line(job->engine, index, job->notation, result, &moves, NULL) != DMK_OK) {
        return NULL;
    }
    return OBJECT({"best", json_string(result->best)}, {"score", json_integer(result->score)},
                  {"mate", result->mate != 0 ? json_integer(result->mate) : json_null()},
                  {"moves", json_of_texts(moves)});
}

static json_t *describe_search(const struct job *job)
{
    dmk_result result = {.size = sizeof result};
    json_t *lines = json_array();
    for (int i = 0; i < dmk_engine_line_count(job->engine); i++) {
        lines = json_with_item(lines, describe_line(job, i, &result));
    }
    json_t *first = json_copy(json_array_get(lines, 0));
    return OBJECT_WITH(first, {"depth", json_integer(result.depth)},
                       {"nodes", json_integer((json_int_t)result.nodes)}, {"lines", lines});
}

static bool on_progress(const dmk_result *so_far, void *context)
{
    struct job *job = context;
    if (so_far != NULL) {
        job_tell(job, describe_search(job));
    }
    return !job->must_stop;
}

static dmk_status search(struct job *job)
{
    dmk_result result = {.size = sizeof result};
    job->search.progress = on_progress;
    job->search.context = job;
    TRY(dmk_engine_search(job->engine, job->game, &job->search, &result, NULL, &job->error));
    job->answer = describe_search(job);
    return DMK_OK;
}

EXPORT dmk_status search_start(const dmk_game *game, dmk_engine *engine, int level, int depth,
                               double nodes, double milliseconds, double seed, int lines,
                               dmk_notation notation)
{
    const dmk_search limits = {.size = sizeof limits,
                               .level = level,
                               .depth = depth,
                               .nodes = (uint64_t)nodes,
                               .milliseconds = (int64_t)milliseconds,
                               .seed = (uint64_t)seed,
                               .lines = lines};
    return job_create(
        (struct job){.work = search, .engine = engine, .search = limits, .notation = notation},
        game);
}

static dmk_question question_of(struct job *job)
{
    return (dmk_question){sizeof(dmk_question), job->search.nodes, on_progress, job};
}

static json_t *json_unless_empty(const char *text)
{
    return json_of_text(text[0] != '\0' ? text : NULL);
}

static dmk_status find_hint(struct job *job)
{
    const dmk_question question = question_of(job);
    dmk_hint hint = {.size = sizeof hint};
    TRY(dmk_engine_hint(job->engine, job->game, &question, &hint, &job->error));
    json_t *cells = json_array();
    for (int i = 0; i < hint.cell_count; i++) {
        char name[8];
        dmk_board_cell_name(dmk_game_board(job->game), hint.cells[i], name, sizeof name);
        cells = json_with_item(cells, json_string(name));
    }
    job->answer =
        OBJECT({"idea", json_unless_empty(hint.idea)}, {"piece", json_unless_empty(hint.piece)},
               {"text", json_string(hint.text)}, {"best", json_string(hint.best)},
               {"kind", json_of_text(hint.kind)}, {"cells", cells});
    return DMK_OK;
}

static dmk_status find_threat(struct job *job)
{
    const dmk_question question = question_of(job);
    dmk_threat threat = {.size = sizeof threat};
    TRY(dmk_engine_threat(job->engine, job->game, &question, &threat, &job->error));
    job->answer =
        OBJECT({"text", json_string(threat.text)}, {"move", json_unless_empty(threat.move)},
               {"kind", json_of_text(threat.kind)});
    return DMK_OK;
}

EXPORT dmk_status question_start(const dmk_game *game, dmk_engine *engine, bool is_threat,
                                 double nodes)
{
    const struct job plan = {.work = is_threat ? find_threat : find_hint,
                             .engine = engine,
                             .search.nodes = (uint64_t)nodes};
    return job_create(plan, game);
}
