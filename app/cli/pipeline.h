/* Reads the games of many files on all cores, and delivers them in order. It shows a progress bar,
 * and tells each fault and warning as "file:line: cause" on standard error. */
#pragma once

#include "cli/call.h"
#include "formats/reader.h"

/* The flags of every command that reads files. Such a command also takes the games' options. */
// clang-format off
#define FLAG_GAME {"game", "GAME", PHRASE("Read the files as this game, whatever they say"), 0}
#define FLAG_NOTATION {"notation", "LANG", PHRASE("The language of the piece letters: en, de, es, fr, nl or pt"), 0}
#define FLAG_ENCODING {"encoding", "NAME", PHRASE("The files' encoding, such as windows-1251"), 0}
#define FLAG_READ_THREADS {"threads", "N", PHRASE("Replay on this many threads (default: all cores)"), 0}
// clang-format on

/* Reads --game, --notation, --encoding, and options such as --size. */
MUST_CHECK dmk_status call_read_options(const struct call *call, struct read_options *options,
                                        struct fault *fault);

/* The same, with this name or NULL in place of --game. */
MUST_CHECK dmk_status call_read_options_for(const struct call *call, const char *game,
                                            struct read_options *options, struct fault *fault);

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
