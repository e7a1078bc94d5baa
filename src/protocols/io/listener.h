/* A TCP port on which an engine waits for opponents, one at a time. */
#pragma once

#include "engines/engine_loop.h"

struct listener {
    int socket;
    int port; /* the one that the system chose, if 0 was asked for */
};

MUST_CHECK dmk_status listener_open(struct listener *listener, const char *host, int port,
                                    struct fault *fault);
void listener_close(struct listener *listener);

/* Waits for a connection, and converses on it to its end. SIGPIPE must be ignored. */
MUST_CHECK dmk_status listener_serve(const struct listener *listener,
                                     const struct engine_loop_setup *setup, struct fault *fault);
