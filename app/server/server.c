#include "server/server.h"

#include <arpa/inet.h>
#include <stdlib.h>

#include "base/thread.h"
#include "record/clock.h"
#include "server/http.h"
#include "server/limits.h"

/* Our own limits refuse with a reason. This one only keeps within the usual 1,024 descriptors. */
enum { MOST_DESCRIPTORS = 900 };

struct server {
    struct site *site;
    struct MHD_Daemon *daemon;
    struct connections connections;
};

static void on_connection(void *context, struct MHD_Connection *connection, void **own,
                          enum MHD_ConnectionNotificationCode change)
{
    struct server *server = context;
    if (change == MHD_CONNECTION_NOTIFY_CLOSED) {
        connections_remove(&server->connections, *own);
        return;
    }
    const struct sockaddr_in *peer =
        (const void *)MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
            ->client_addr;
    const int descriptor =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    *own = connections_add(&server->connections, descriptor, peer->sin_addr);
}

/* It is called for the head, for each piece of the body, and at the end. */
static enum MHD_Result on_request(void *context, struct MHD_Connection *connection,
                                  const char *path, const char *method, const char *version,
                                  const char *piece, size_t *piece_length, void **transfer)
{
    (void)version;
    struct server *server = context;
    if (*transfer == NULL) {
        *transfer = http_begin(server->site, &server->connections, connection, method, path);
        if (*transfer == NULL) {
            return MHD_NO;
        }
        return http_wants_body(*transfer) ? MHD_YES : http_reply(*transfer);
    }
    if (*piece_length == 0) {
        return http_reply(*transfer);
    }
    http_add_body(*transfer, (struct span){piece, *piece_length});
    *piece_length = 0;
    return MHD_YES;
}

static void on_request_end(void *context, struct MHD_Connection *connection, void **transfer,
                           enum MHD_RequestTerminationCode why)
{
    (void)context;
    (void)connection;
    (void)why;
    http_end(*transfer);
    *transfer = NULL;
}

static dmk_status listen_on(struct server *server, const char *address, int port,
                            struct fault *fault)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD |
                           MHD_USE_ITC | MHD_ALLOW_UPGRADE;
    if (inet_pton(AF_INET, address, &place.sin_addr) == 1) {
        // clang-format off
        server->daemon = MHD_start_daemon(flags, (uint16_t)port, NULL, NULL, on_request, server,
            MHD_OPTION_SOCK_ADDR, &place,
            MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_DESCRIPTORS,
            MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)(PATIENCE_MS / MS_PER_SECOND),
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)MAX_HEAD_BYTES,
            MHD_OPTION_THREAD_STACK_SIZE, (size_t)THREAD_STACK_BYTES,
            MHD_OPTION_NOTIFY_CONNECTION, on_connection, server,
            MHD_OPTION_NOTIFY_COMPLETED, on_request_end, NULL,
            MHD_OPTION_END);
        // clang-format on
    }
    if (server->daemon == NULL) {
        return FAIL(fault, DMK_REFUSED,
                    "cannot listen on port {0}: another program may be using it", as_number(port));
    }
    server->site->port = MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    return DMK_OK;
}

static void free_server(struct server *server)
{
    site_close(server->site);
    free(server);
}

dmk_status server_start(struct server **server, struct server_options options, struct fault *fault)
{
    struct site *site = NULL;
    TRY(site_open(&site, options.site, fault));
    struct server *started = malloc(sizeof *started);
    if (started == NULL) {
        site_close(site);
        return fault_no_memory(fault);
    }
    *started = (struct server){.site = site, .connections.lock = PTHREAD_MUTEX_INITIALIZER};
    json_object_seed(0); /* before any thread can race to do it */
    const dmk_status status = listen_on(started, options.address, options.port, fault);
    if (status != DMK_OK) {
        free_server(started);
        return status;
    }
    *server = started;
    return DMK_OK;
}

int server_port(const struct server *server)
{
    return server->site->port;
}

void server_stop(struct server *server)
{
    server->site->closing = true;
    connections_close(&server->connections);
    MHD_stop_daemon(server->daemon);
    free_server(server);
}
