/* A WebSocket. Its connection's thread reads it, and a thread of its own serves it, so that a
 * message or the end can interrupt a search, and a client which does not read holds up nobody. */
#pragma once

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

/* For the connection's thread */

struct wire;

/* Serves the exchange until either side has had enough. A client that is refused is told why. */
void socket_run(struct wire *wire, struct exchange *exchange);
