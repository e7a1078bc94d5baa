/* The one place where the terminal sleeps: until a key, a signal, a job's news or a deadline.
 * Signals belong to the process, so this module's state is global. */
#pragma once

#include "session/host.h"

enum { FOR_EVER = -1 };

struct events {
    bool input;   /* standard input can be read */
    bool resize;  /* the window changed its size */
    bool suspend; /* Ctrl-Z: restore the terminal, then call `events_suspend` */
    bool quit;    /* a signal asks for it, or the terminal is gone; once true, always true */
};

MUST_CHECK dmk_status events_open(struct host *host, struct fault *fault);

/* Gives the signals back. If one of them asked to quit, the process now ends by it. */
void events_close(void);

/* The jobs that are done by its end are finished within it, so their sessions' callbacks run. */
struct events events_wait(bool watch_input, int timeout_ms);

/* Stops the process, and returns when the shell continues it. */
void events_suspend(void);

/* Sets what a crash writes to the terminal, besides restoring the modes that it had at first. */
void events_set_rescue(const char *sequence);

/* The sooner of two timeouts, either of which may be FOR_EVER. */
static inline int events_sooner(int a_ms, int b_ms)
{
    return a_ms == FOR_EVER || b_ms == FOR_EVER ? max_int(a_ms, b_ms) : min_int(a_ms, b_ms);
}
