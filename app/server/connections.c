#include "server/connections.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>

#include "server/refusal.h"

/* civetweb does not tell a connection's descriptor, so it is found by its two ends. Descriptors are
 * given out lowest first, and the limits keep ours well below this. */
enum { DESCRIPTORS = 2048 };

static struct peer peer_of(const struct mg_connection *connection)
{
    const struct mg_request_info *info = mg_get_request_info(connection);
    struct peer peer = {.port = info->remote_port};
    snprintf(peer.address.text, sizeof peer.address.text, "%s", info->remote_addr);
    return peer;
}

static bool is_same_machine(const struct peer *first, const struct peer *second)
{
    return strcmp(first->address.text, second->address.text) == 0;
}

static bool is_same_peer(const struct peer *first, const struct peer *second)
{
    return first->port == second->port && is_same_machine(first, second);
}

static dmk_status add(struct connections *connections, const struct mg_connection *connection,
                      struct fault *fault)
{
    const struct peer peer = peer_of(connection);
    int from_machine = 0;
    for (int i = 0; i < connections->count; i++) {
        from_machine += is_same_machine(&connections->open[i].peer, &peer);
    }
    if (from_machine >= MAX_CONNECTIONS_FROM_ONE_ADDRESS &&
        strcmp(peer.address.text, LOOPBACK_ADDRESS) != 0) {
        return FAIL(fault, STATUS_BUSY, "your machine has {0} connections open already",
                    as_number(MAX_CONNECTIONS_FROM_ONE_ADDRESS));
    }
    if (connections->count == MAX_CONNECTIONS) {
        return FAIL(fault, STATUS_BUSY, "the server has {0} connections open already",
                    as_number(MAX_CONNECTIONS));
    }
    connections->open[connections->count].connection = connection;
    connections->open[connections->count++].peer = peer;
    return DMK_OK;
}

dmk_status connections_add(struct connections *connections, const struct mg_connection *connection,
                           struct fault *fault)
{
    pthread_mutex_lock(&connections->lock);
    const dmk_status status = add(connections, connection, fault);
    pthread_mutex_unlock(&connections->lock);
    return status;
}

void connections_remove(struct connections *connections, const struct mg_connection *connection)
{
    pthread_mutex_lock(&connections->lock);
    for (int i = 0; i < connections->count; i++) {
        if (connections->open[i].connection == connection) {
            connections->open[i] = connections->open[--connections->count];
        }
    }
    pthread_mutex_unlock(&connections->lock);
}

static bool has_local_port(int descriptor, int port)
{
    struct sockaddr_in local = {0};
    socklen_t size = sizeof local;
    return getsockname(descriptor, (struct sockaddr *)&local, &size) == 0 &&
           local.sin_family == AF_INET && ntohs(local.sin_port) == port;
}

/* False unless the descriptor is a connection to this port. */
static bool find_peer(int descriptor, int port, struct peer *peer)
{
    struct sockaddr_in remote = {0};
    socklen_t size = sizeof remote;
    if (!has_local_port(descriptor, port) ||
        getpeername(descriptor, (struct sockaddr *)&remote, &size) != 0) {
        return false;
    }
    peer->port = ntohs(remote.sin_port);
    return inet_ntop(AF_INET, &remote.sin_addr, peer->address.text, sizeof peer->address.text);
}

void connection_hang_up(const struct mg_connection *connection)
{
    const struct peer wanted = peer_of(connection);
    const int port = mg_get_request_info(connection)->server_port;
    for (int descriptor = 0; descriptor < DESCRIPTORS; descriptor++) {
        struct peer peer;
        if (find_peer(descriptor, port, &peer) && is_same_peer(&peer, &wanted)) {
            shutdown(descriptor, SHUT_RD);
            return;
        }
    }
}

static bool has_spoken(const struct connections *connections, const struct peer *peer)
{
    for (int i = 0; i < connections->count; i++) {
        if (is_same_peer(&connections->open[i].peer, peer)) {
            return true;
        }
    }
    return false;
}

void connections_hang_up_silent(struct connections *connections, int port)
{
    pthread_mutex_lock(&connections->lock);
    for (int descriptor = 0; descriptor < DESCRIPTORS; descriptor++) {
        struct peer peer;
        if (find_peer(descriptor, port, &peer) && !has_spoken(connections, &peer)) {
            shutdown(descriptor, SHUT_RD);
        }
    }
    pthread_mutex_unlock(&connections->lock);
}

void connections_hang_up_all(int port)
{
    for (int descriptor = 0; descriptor < DESCRIPTORS; descriptor++) {
        if (has_local_port(descriptor, port)) {
            shutdown(descriptor, SHUT_RDWR);
        }
    }
}
