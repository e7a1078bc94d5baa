/* A WebSocket. civetweb's thread reads it, and a thread of its own serves it and does all the
 * writing, so that a client which does not read holds up that thread alone. */
#pragma once

#include <civetweb.h>

#include "search/engine.h"
#include "server/bell.h"
#include "server/routes.h"

/* For a route */

/* Waits until the bell rings, as it does for a message. False once the socket has closed. */
bool socket_wait(struct socket *socket);
struct bell *socket_bell(struct socket *socket);

/* Replaces `message` with the latest that has come since the last call, if any has. */
bool socket_take_message(struct socket *socket, struct buffer *message);

/* Their stop is set from when a message comes until it is taken, and once the socket has closed. */
struct search_signals *socket_signals(struct socket *socket);

/* A failure closes the socket. The second releases `json`. */
void socket_send(struct socket *socket, struct span text);
void socket_send_json(struct socket *socket, json_t *json);

/* For civetweb's thread */

/* Begins to serve the exchange, whose texts must last until `socket_close`. The socket counts
 * against `quota`. If it cannot be served at all, the client is told why, and this gives NULL. */
struct socket *socket_open(struct mg_connection *connection, const struct exchange *exchange,
                           struct quota *quota);

/* Takes a frame that has come. False if no more should be read. */
bool socket_receive(struct socket *socket, int first_byte, struct span payload);

/* NULL is allowed. */
void socket_close(struct socket *socket);
