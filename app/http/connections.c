#include "http/connections.h"

#include <sys/socket.h>

#include "http/limits.h"

static bool is_unfinished(const struct connection *connection)
{
    return connection->state == CONNECTION_SILENT || connection->state == CONNECTION_RECEIVING;
}

void connections_add(struct connection **newest, struct connection *connection)
{
    connection->next = *newest;
    *newest = connection;
    int unfinished = 0;
    for (struct connection *each = *newest; each != NULL; each = each->next) {
        if (is_unfinished(each) && ++unfinished > MAX_UNFINISHED_REQUESTS) {
            /* A request that has arrived is still read and answered. */
            shutdown(each->descriptor, SHUT_RD);
            each->state = CONNECTION_CUT;
        }
    }
}

void connections_remove(struct connection **newest, const struct connection *connection)
{
    while (*newest != connection) {
        newest = &(*newest)->next;
    }
    *newest = connection->next;
}

dmk_status connections_check_machine(const struct connection *newest,
                                     const struct connection *connection, struct fault *fault)
{
    int count = 0;
    for (const struct connection *each = newest; each != NULL; each = each->next) {
        const bool has_asked =
            each->state == CONNECTION_RECEIVING || each->state == CONNECTION_ADMITTED;
        count += has_asked && each->peer.s_addr == connection->peer.s_addr;
    }
    if (count >= MAX_CONNECTIONS_FROM_ONE_ADDRESS &&
        ntohl(connection->peer.s_addr) != INADDR_LOOPBACK) {
        return FAIL(fault, STATUS_BUSY, "your machine has {0} connections open already",
                    as_number(MAX_CONNECTIONS_FROM_ONE_ADDRESS));
    }
    return DMK_OK;
}

dmk_status connections_admit(const struct connection *newest, struct connection *connection,
                             struct fault *fault)
{
    int count = 0;
    for (const struct connection *each = newest; each != NULL; each = each->next) {
        count += each->state == CONNECTION_ADMITTED && each->is_hosts == connection->is_hosts;
    }
    if (count >= MAX_CONNECTIONS) {
        return FAIL(fault, STATUS_BUSY, "the server has {0} connections open already",
                    as_number(MAX_CONNECTIONS));
    }
    connection->state = CONNECTION_ADMITTED;
    return DMK_OK;
}

dmk_status connections_check_sockets(const struct connection *newest,
                                     const struct connection *connection, struct fault *fault)
{
    int count = 0;
    for (const struct connection *each = newest; each != NULL; each = each->next) {
        const bool is_served = each->socket != NULL && each->request.reply.status == 0;
        count += is_served && each != connection && each->is_hosts == connection->is_hosts;
    }
    if (count >= MAX_SOCKETS) {
        return FAIL(fault, STATUS_BUSY, "the server has {0} pages open already",
                    as_number(MAX_SOCKETS));
    }
    return DMK_OK;
}
