/* Takes a request from one of libmicrohttpd's connections to the service, and brings the reply. */
#pragma once

#include <pthread.h>

#include "http/connections.h"
#include "http/server.h"

struct server {
    struct server_options options;
    struct host *host;
    struct service service;
    struct MHD_Daemon *daemon;
    struct connection *connections; /* the newest first */
    bool has_resumed; /* a connection, which libmicrohttpd must look at without a wait */
    int port;
    int stop; /* a descriptor that can be read once it is to stop */
    pthread_t thread;
};

/* libmicrohttpd calls it for the head, for each piece of the body, at the end, and once more when a
 * connection that was suspended has its reply. */
enum MHD_Result transfer_step(struct connection *connection, const char *method, const char *path,
                              struct span piece);
