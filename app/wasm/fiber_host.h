/* The host of sessions where there is one thread. A task runs to its end within a turn of the
 * owner, who lends it the library. A search is a fiber, and runs between turns. */
#pragma once

#include "session/host.h"

struct queued_job;

/* It must not move. */
struct fiber_host {
    struct host host;
    const char *library;
    struct store *store; /* NULL until it is needed */
    struct queued_job *jobs;
    int64_t lost_ms; /* for which the sessions' time stood still */
};

void fiber_host_open(struct fiber_host *own, const char *library);

/* Runs one task, or passes on one search's news. Says whether there was either. */
bool fiber_host_collect(struct fiber_host *own);

/* Gives each search a slice of time, and says whether any could use another at once. */
bool fiber_host_search(struct fiber_host *own);

/* Whether a search has something for `fiber_host_collect`. */
bool fiber_host_has_news(const struct fiber_host *own);
