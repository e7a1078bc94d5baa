/* Carries an exchange over one of libmicrohttpd's connections, on that connection's own thread. */
#pragma once

#include <microhttpd.h>

#include "server/connections.h"
#include "server/routes.h"

/* A request, from its head until its connection ends. */
struct transfer {
    struct MHD_Connection *connection;
    struct exchange exchange;
    const struct api_route *route;
    struct buffer body;
};

/* Reads the request's head, and applies the guard and the limits. NULL if memory runs out. */
struct transfer *http_begin(struct site *site, struct connections *connections,
                            struct MHD_Connection *connection, const char *method,
                            const char *path);

/* Whether the rest of the request is to be read before the reply. */
bool http_wants_body(const struct transfer *transfer);
void http_add_body(struct transfer *transfer, struct span piece);

/* Answers or refuses the request, or makes the connection a WebSocket. */
enum MHD_Result http_reply(struct transfer *transfer);

/* NULL is allowed. */
void http_end(struct transfer *transfer);
