#include "cli/conversion.h"
#include "cli/library_call.h"
#include "cli/output.h"

struct export_job {
    struct store *store;
    struct conversion conversion;
    struct record record;
    struct buffer prepared;
    int64_t faults;
};

static dmk_status fit_format(const struct listed_game *game, void *context, struct fault *fault)
{
    (void)fault;
    enum format *format = context;
    *format = format_with_game(*format, game->game);
    return DMK_OK;
}

/* A game that cannot be written is told, and does not keep the others from their owner. */
static dmk_status export_game(const struct listed_game *game, void *context, struct fault *fault)
{
    struct export_job *job = context;
    buffer_clear(&job->prepared);
    dmk_status status = store_load(job->store, game->id, &job->record, fault);
    if (status == DMK_OK) {
        status = conversion_prepare(&job->conversion, &job->record, &job->prepared, fault);
    }
    if (status != DMK_OK) {
        const struct message report =
            MESSAGE("game {0} is left out: {1}", as_number(game->id), as_message(&fault->cause));
        output_error(job->conversion.call, &report);
        job->faults++;
        return DMK_OK;
    }
    const struct delivery delivery = {.prepared = span_of_buffer(&job->prepared)};
    return job->prepared.failed ? fault_no_memory(fault)
                                : conversion_deliver(&job->conversion, &delivery, fault);
}

static dmk_status export_games(const struct call *call, struct store *store, struct fault *fault)
{
    enum format preset = FORMAT_UNKNOWN;
    TRY(library_visit(call, store, fit_format, &preset, fault));
    if (preset == FORMAT_UNKNOWN) {
        const struct message warning = MESSAGE("warning: no games found, so nothing is written");
        output_error(call, &warning);
        return DMK_OK;
    }
    struct export_job job = {.store = store};
    TRY(conversion_open(&job.conversion, call, preset, fault));
    dmk_status status = library_visit(call, store, export_game, &job, fault);
    record_free(&job.record);
    buffer_free(&job.prepared);
    if (status == DMK_OK && job.conversion.games == 0) {
        status = FAIL(fault, DMK_UNSUPPORTED, "no game could be written");
    }
    TRY(conversion_close(&job.conversion, status, fault));
    if (job.faults > 0) {
        return FAIL(fault, DMK_UNSUPPORTED, "{0} could not be written",
                    as_count(job.faults, "{0} game", "{0} games"));
    }
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return library_run(call, export_games, fault);
}

static const struct flag flags[] = {FLAGS_OF_CONVERSION, FLAGS_OF_FILTER, {0}};

static const char *const examples[] = {
    "damoku library export 12",
    "damoku library export --game chess --player Ana -o ana.pgn",
    NULL,
};

const struct command library_export_command = {
    .name = "export",
    .summary = PHRASE("Write games out: all, those with these ids, or those that pass filters"),
    .description = PHRASE("Unless a format is named, games are written in their own, and a mixture "
                          "of families as move lists."),
    .operands = "[ID...]",
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
