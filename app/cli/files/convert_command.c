#include <unistd.h>

#include "cli/commands.h"
#include "cli/files/conversion.h"

static dmk_status convert(struct conversion *conversion, struct pipeline *pipeline,
                          struct fault *fault)
{
    pipeline->without_bar = strcmp(conversion->path, "-") == 0 && isatty(STDOUT_FILENO);
    TRY(pipeline_run(pipeline, conversion->call, fault));
    if (pipeline->faults > 0 && call_reads_file(conversion->call, conversion->path)) {
        return FAIL(fault, DMK_REFUSED, "{0} is left as it was, or its faulty games would be lost",
                    as_text(conversion->path));
    }
    const bool has_content = pipeline->games > 0 || conversion->format == FORMAT_UNKNOWN;
    return has_content ? DMK_OK : pipeline_status(pipeline, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct conversion conversion;
    struct pipeline pipeline = {
        .prepare = conversion_prepare, .deliver = conversion_deliver, .context = &conversion};
    TRY(conversion_open(&conversion, call, FORMAT_UNKNOWN, fault));
    TRY(conversion_close(&conversion, convert(&conversion, &pipeline, fault), fault));
    return pipeline_status(&pipeline, fault);
}

static const struct flag flags[] = {
    FLAGS_OF_CONVERSION, FLAG_GAME, FLAG_NOTATION, FLAG_ENCODING, FLAG_READ_THREADS, {0},
};

static const char *const examples[] = {
    "damoku convert partien.pgn --notation de --to pgn -o clean.pgn",
    "damoku convert openings.lib --to sgf",
    "damoku convert games.pdn --to json",
    NULL,
};

const struct command convert_command = {
    .name = "convert",
    .summary = PHRASE("Write the games in files in another format, or tidily in their own"),
    .description = PHRASE("Games with a fault are reported and left out. It warns of anything that "
                          "the format cannot hold."),
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
