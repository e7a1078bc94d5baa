/* Counts and ends TCP connections. civetweb gives each a thread, even one that says nothing, and
 * can neither turn one away nor end one from another thread. */
#pragma once

#include <civetweb.h>
#include <pthread.h>

#include "base/fault.h"
#include "server/address.h"
#include "server/limits.h"

struct peer {
    struct address address;
    int port;
};

/* Those that have made a request. */
struct connections {
    pthread_mutex_t lock;
    int count;
    struct {
        const struct mg_connection *connection;
        struct peer peer;
    } open[MAX_CONNECTIONS];
};

/* Refuses a connection that would pass a limit. */
MUST_CHECK dmk_status connections_add(struct connections *connections,
                                      const struct mg_connection *connection, struct fault *fault);

/* One that was never added is ignored. */
void connections_remove(struct connections *connections, const struct mg_connection *connection);

/* Makes civetweb find the end once it has read what has arrived, and so close the connection. */
void connection_hang_up(const struct mg_connection *connection);

/* The same for each connection to this port that has yet to make its request. */
void connections_hang_up_silent(struct connections *connections, int port);

/* Cuts off every connection to this port, and the socket that listens on it. */
void connections_hang_up_all(int port);
