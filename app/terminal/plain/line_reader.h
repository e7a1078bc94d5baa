/* Lines from standard input: edited with libedit at a terminal, and read as they come otherwise. */
#pragma once

#include "terminal/commands/completion.h"
#include "terminal/events.h"

enum { MAX_LINE_BYTES = 4096 };

struct line_hooks {
    /* Sleeps once, in `events_wait`, and does whatever else is due. */
    struct events (*wait)(void *context);
    struct completion (*complete)(void *context, struct span line);
    void *context;
};

struct line_reader;

MUST_CHECK dmk_status line_reader_open(struct line_reader **reader, struct line_hooks hooks,
                                       struct fault *fault);
void line_reader_close(struct line_reader *reader);

/* False at the end of the input, or on a quit. The line lasts until the next call. One that is
 * longer than MAX_LINE_BYTES comes cut, but still longer than that. */
bool line_reader_next(struct line_reader *reader, struct span *line);

/* Comes before printing, which may happen while a line is being edited. */
void line_reader_make_way(struct line_reader *reader);

/* Whether a person types the lines and reads the answers. */
bool line_reader_is_interactive(const struct line_reader *reader);
