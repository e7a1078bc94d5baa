#include "cli/commands.h"
#include "cli/files/pipeline.h"
#include "command/output.h"

static dmk_status note_plies(const void *context, const struct record *record, struct buffer *out,
                             struct fault *fault)
{
    (void)context;
    (void)fault;
    buffer_add_bytes(out, &record->ply, sizeof record->ply);
    return DMK_OK;
}

static dmk_status add_plies(void *context, const struct delivery *delivery, struct fault *fault)
{
    (void)fault;
    int plies = 0;
    if (delivery->fault == NULL) {
        memcpy(&plies, delivery->prepared.start, sizeof plies);
    }
    *(int64_t *)context += plies;
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    int64_t plies = 0;
    struct pipeline pipeline = {.prepare = note_plies, .deliver = add_plies, .context = &plies};
    TRY(pipeline_run(&pipeline, call, fault));
    output_message(call,
                   MESSAGE("{0} read, {1}, {2}", as_count(pipeline.games, "{0} game", "{0} games"),
                           as_count(plies, "{0} ply", "{0} plies"),
                           as_count(pipeline.faults, "{0} fault", "{0} faults")));
    return pipeline_status(&pipeline, fault);
}

static const struct flag flags[] = {
    FLAG_GAME, FLAG_NOTATION, FLAG_ENCODING, FLAG_READ_THREADS, {0}};

static const char *const examples[] = {
    "damoku check games.pgn.zst",
    "damoku check --game russian club/*.pdn",
    NULL,
};

const struct command check_command = {
    .name = "check",
    .summary = PHRASE("Replay the games in files, and report each fault"),
    .description = PHRASE("It reads PGN, PDN, SGF, PSQ, EPD, RenLib and move lists, also packed "
                          "with gzip or zstd. A FILE of - is standard input."),
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
