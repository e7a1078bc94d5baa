/* The open TCP connections: counted against the limits, and cut off from any thread. */
#pragma once

#include <netinet/in.h>
#include <pthread.h>

#include "base/fault.h"

struct connection {
    int descriptor;
    struct in_addr peer;
    enum { CONNECTION_SILENT, CONNECTION_ADMITTED, CONNECTION_CUT } state;
    struct connection *next; /* an older one */
};

/* Zero it, and initialise the lock. */
struct connections {
    pthread_mutex_t lock;
    struct connection *newest;
    bool closing;
};

/* Notes a connection that has yet to make its request. Silent ones must not keep others out, so the
 * oldest may be cut off for it. NULL if memory runs out. */
struct connection *connections_add(struct connections *connections, int descriptor,
                                   struct in_addr peer);

/* For its request. It refuses one that would pass a limit. */
MUST_CHECK dmk_status connections_admit(struct connections *connections,
                                        struct connection *connection, struct fault *fault);

/* Frees it. Its descriptor must be open until then. NULL is allowed. */
void connections_remove(struct connections *connections, struct connection *connection);

/* Cuts off every connection, from now on, and waits until those that are open have been removed. */
void connections_close(struct connections *connections);
