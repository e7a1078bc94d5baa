/* A WebSocket, which never waits for its client.
 *
 * Whichever way it goes, a message outdates the one before. So a socket holds no more than the one
 * that is under way and the latest, and a slow client only skips some. */
#pragma once

#include <poll.h>

#include "http/connections.h"

struct socket_acceptance {
    char text[32];
};

/* The Sec-WebSocket-Accept for a client's Sec-WebSocket-Key. */
struct socket_acceptance socket_accept(const char *key);

/* Takes over an upgraded connection, and passes its request to the service. A client that is
 * refused is told why. `early` is what came with the handshake. */
void socket_open(struct connection *connection, struct MHD_UpgradeResponseHandle *handle,
                 struct span early);

/* What to wait for. It brings `due_ms` forward if it must be served by then anyway. */
struct pollfd socket_watch(const struct connection *connection, int64_t *due_ms);

/* Reads and writes what it can, given what `poll` found, and may close the socket. */
void socket_serve(struct connection *connection, int events);

void socket_close(struct connection *connection);
