/* The HTTP server of the browser app. It carries the service's requests and sockets, and serves the
 * app's files.
 *
 * One thread does it all: it waits in `poll` for the connections, for jobs and for the service's
 * next deadline, and nothing that it calls waits. */
#pragma once

#include "base/embedded.h"
#include "service/service.h"

struct server_options {
    const char *address;               /* to listen on */
    int port;                          /* 0 picks a free one */
    const struct embedded_file *files; /* the browser app */
    struct service_options service;
};

struct server;

/* It serves on a thread of its own. DMK_REFUSED means that it could not have the port. */
MUST_CHECK dmk_status server_start(struct server **server, struct server_options options,
                                   struct fault *fault);

int server_port(const struct server *server);

/* Ends every connection and search, and saves the clocks. */
void server_stop(struct server *server);
