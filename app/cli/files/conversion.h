/* Writes games where --to, --output and --force say, and warns of what the format cannot hold. */
#pragma once

#include "cli/files/pipeline.h"
#include "formats/writer.h"
#include "media/output.h"

// clang-format off
#define FLAGS_OF_CONVERSION \
    {"to", "pgn|pdn|sgf|psq|moves|json", PHRASE("The format (default: by the output's ending)"), 0}, \
    {"output", "FILE", PHRASE("Write to this file"), 'o'}, \
    {"force", NULL, PHRASE("Replace the file if it exists"), 0}
// clang-format on

struct conversion {
    const struct call *call;
    const char *path;
    enum format format; /* FORMAT_UNKNOWN for JSON */
    struct output *output;
    struct buffer pending;
    struct losses losses;
    int64_t games;
};

/* `preset` is the format if the call names none; FORMAT_UNKNOWN makes that an error. */
MUST_CHECK dmk_status conversion_open(struct conversion *conversion, const struct call *call,
                                      enum format preset, struct fault *fault);

/* The two halves of a pipeline whose context is the conversion. */
MUST_CHECK dmk_status conversion_prepare(const void *context, const struct record *record,
                                         struct buffer *out, struct fault *fault);
MUST_CHECK dmk_status conversion_deliver(void *context, const struct delivery *delivery,
                                         struct fault *fault);

/* Puts the file in place, unless `status` is a failure, which it passes on. */
MUST_CHECK dmk_status conversion_close(struct conversion *conversion, dmk_status status,
                                       struct fault *fault);
