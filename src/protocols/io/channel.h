/* A conversation in lines with a child process or over a socket, in which the other side can
 * neither stall this one nor fill its memory. Deadlines are of `timer_now_ms`. */
#pragma once

#include <stdio.h>

#include "engines/line_reader.h"
#include "protocols/io/process.h"

#define NO_DEADLINE INT64_MAX

/* Zeroed, it is closed. */
struct channel {
    enum { CHANNEL_CLOSED, CHANNEL_TO_PROCESS, CHANNEL_TO_SOCKET } kind;
    FILE *log; /* the caller's, or NULL; it gets all that is said */
    struct process process;
    int socket;
    bool errors_ended;
    char last_error[160]; /* the last line on the child's standard error */
    int64_t asked_ms;     /* when this side last spoke, */
    int64_t heard_bytes;  /* and how much came since */
    struct line_reader lines;
    struct line_reader errors;
};

/* Runs a command that `command_words_split` can split. */
MUST_CHECK dmk_status channel_run(struct channel *channel, struct span command,
                                  struct fault *fault);

/* Takes over a socket that does not block. Its messages end in NUL. */
void channel_adopt_socket(struct channel *channel, int socket);

/* A child is killed unless it exits within `grace_ms` of the end of its input. */
void channel_close(struct channel *channel, int64_t grace_ms);

/* The next two give DMK_REFUSED, with what "it" did wrong, if the other side fails. Only
 * `channel_close` may follow. */

MUST_CHECK dmk_status channel_send(struct channel *channel, struct span text, int64_t deadline_ms,
                                   struct fault *fault);

/* The line is empty if none has come by the deadline. It lasts until the next call. */
MUST_CHECK dmk_status channel_receive(struct channel *channel, int64_t deadline_ms,
                                      struct span *line, struct fault *fault);
