/* Reads the games of many files on all cores, and delivers them in order. It shows a progress bar,
 * and tells each fault and warning as "file:line: cause" on standard error. */
#pragma once

#include "cli/files/game_reading.h"

// clang-format off
#define FLAG_READ_THREADS {"threads", "N", PHRASE("Replay on this many threads (default: all cores)"), 0}
// clang-format on

/* Whether this file is among the operands, under any name or as standard input. */
bool call_reads_file(const struct call *call, const char *path);

/* A game, or the fault that stands in its place. */
struct delivery {
    const char *path;
    const struct fault *fault; /* NULL for a game that was read */
    struct span prepared;      /* not aligned */
};

struct pipeline {
    /* On any thread: adds whatever `deliver` needs of a game to `out`. A failure is a fault of that
     * game alone. Either function may be NULL. */
    dmk_status (*prepare)(const void *context, const struct record *record, struct buffer *out,
                          struct fault *fault);

    /* On the caller's thread, in the order of the files. A failure stops the run. */
    dmk_status (*deliver)(void *context, const struct delivery *delivery, struct fault *fault);
    void *context;
    bool without_bar; /* because the games themselves go to the terminal */

    /* Set by the run. */
    struct read_options options;
    int64_t games;
    int64_t faults;
};

/* Runs over the files that the call's operands name. Faults of games do not make it fail. */
MUST_CHECK dmk_status pipeline_run(struct pipeline *pipeline, const struct call *call,
                                   struct fault *fault);

/* What a command returns at its end: a failure without words if any fault was told. */
MUST_CHECK dmk_status pipeline_status(const struct pipeline *pipeline, struct fault *fault);
