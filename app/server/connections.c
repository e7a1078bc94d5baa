#include "server/connections.h"

#include <stdlib.h>
#include <sys/socket.h>

#include "base/timer.h"
#include "server/limits.h"
#include "server/refusal.h"

static void limit_the_silent(struct connections *connections)
{
    int silent = 0;
    for (struct connection *each = connections->newest; each != NULL; each = each->next) {
        if (each->state == CONNECTION_SILENT && ++silent > MAX_SILENT_CONNECTIONS) {
            /* A request that has arrived is still read and answered. */
            shutdown(each->descriptor, SHUT_RD);
            each->state = CONNECTION_CUT;
        }
    }
}

struct connection *connections_add(struct connections *connections, int descriptor,
                                   struct in_addr peer)
{
    struct connection *connection = malloc(sizeof *connection);
    pthread_mutex_lock(&connections->lock);
    if (connection == NULL || connections->closing) {
        shutdown(descriptor, SHUT_RDWR);
    }
    if (connection != NULL) {
        *connection = (struct connection){descriptor, peer, CONNECTION_SILENT, connections->newest};
        connections->newest = connection;
        limit_the_silent(connections);
    }
    pthread_mutex_unlock(&connections->lock);
    return connection;
}

static dmk_status check_limits(const struct connections *connections, struct in_addr peer,
                               struct fault *fault)
{
    int in_all = 0;
    int from_peer = 0;
    for (const struct connection *each = connections->newest; each != NULL; each = each->next) {
        if (each->state == CONNECTION_ADMITTED) {
            in_all++;
            from_peer += each->peer.s_addr == peer.s_addr;
        }
    }
    if (connections->closing) {
        return FAIL(fault, STATUS_BUSY, "the server is stopping");
    }
    if (from_peer >= MAX_CONNECTIONS_FROM_ONE_ADDRESS && ntohl(peer.s_addr) != INADDR_LOOPBACK) {
        return FAIL(fault, STATUS_BUSY, "your machine has {0} connections open already",
                    as_number(MAX_CONNECTIONS_FROM_ONE_ADDRESS));
    }
    if (in_all >= MAX_CONNECTIONS) {
        return FAIL(fault, STATUS_BUSY, "the server has {0} connections open already",
                    as_number(MAX_CONNECTIONS));
    }
    return DMK_OK;
}

dmk_status connections_admit(struct connections *connections, struct connection *connection,
                             struct fault *fault)
{
    pthread_mutex_lock(&connections->lock);
    const dmk_status status = check_limits(connections, connection->peer, fault);
    if (status == DMK_OK) {
        connection->state = CONNECTION_ADMITTED;
    }
    pthread_mutex_unlock(&connections->lock);
    return status;
}

void connections_remove(struct connections *connections, struct connection *connection)
{
    if (connection == NULL) {
        return;
    }
    pthread_mutex_lock(&connections->lock);
    struct connection **link = &connections->newest;
    while (*link != connection) {
        link = &(*link)->next;
    }
    *link = connection->next;
    pthread_mutex_unlock(&connections->lock);
    free(connection);
}

/* False if there were none. */
static bool cut_off_all(struct connections *connections)
{
    pthread_mutex_lock(&connections->lock);
    connections->closing = true;
    const bool has_any = connections->newest != NULL;
    for (const struct connection *each = connections->newest; each != NULL; each = each->next) {
        shutdown(each->descriptor, SHUT_RDWR);
    }
    pthread_mutex_unlock(&connections->lock);
    return has_any;
}

void connections_close(struct connections *connections)
{
    while (cut_off_all(connections)) {
        timer_sleep_ms(1);
    }
}
