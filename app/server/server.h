/* The server of the browser app, whose API docs/api.md describes.
 *
 * A request passes from libmicrohttpd (server.c, http.c, socket.c) through the guard to one of the
 * routes in routes.c. Games in play are rooms, which the lobby keeps; the other routes keep
 * nothing. */
#pragma once

#include "server/site.h"

struct server_options {
    const char *address; /* to listen on */
    int port;            /* 0 picks a free one */
    struct site_options site;
};

struct server;

/* It serves on threads of its own. DMK_REFUSED means that it could not have the port. */
MUST_CHECK dmk_status server_start(struct server **server, struct server_options options,
                                   struct fault *fault);

int server_port(const struct server *server);

/* Ends every connection and search, and saves the clocks. */
void server_stop(struct server *server);
