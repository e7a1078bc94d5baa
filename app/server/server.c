#include "server/server.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/timer.h"
#include "server/connections.h"
#include "server/http.h"
#include "server/socket.h"

enum {
    THREADS = MAX_CONNECTIONS + 100, /* the others wait for requests, and refuse them */
    GRACE_MS = 100, /* for a connection to make its request, once threads have run out */
    PING_MS = 5000  /* civetweb ends a socket that leaves six pings unanswered */
};

struct server {
    struct site *site;
    struct mg_context *context;
    struct connections connections;
    struct quota sockets;
    atomic_int busy_threads;
};

static struct server *server_of(const struct mg_connection *connection)
{
    return mg_get_user_data(mg_get_context(connection));
}

/* Silent connections must not keep others out, so whoever takes the last thread ends them. */
static int on_connect(const struct mg_connection *connection, void **data)
{
    (void)data;
    struct server *server = server_of(connection);
    if (++server->busy_threads == THREADS) {
        timer_sleep_ms(GRACE_MS);
        connections_hang_up_silent(&server->connections, server_port(server));
    }
    return 0;
}

static void on_disconnect(const struct mg_connection *connection)
{
    struct server *server = server_of(connection);
    connections_remove(&server->connections, connection);
    server->busy_threads--;
}

/* Returns the reply's status, or 0 to let civetweb make the connection a WebSocket. Nothing else is
 * left to it, so it never looks for a file or a script. */
static int on_request(struct mg_connection *connection)
{
    struct server *server = server_of(connection);
    struct exchange exchange;
    struct fault fault;
    dmk_status status = http_begin(&exchange, server->site, connection, &fault);
    if (status == DMK_OK) {
        status = connections_add(&server->connections, connection, &fault);
    }
    if (status != DMK_OK) {
        exchange_refuse(&exchange, status, &fault);
    } else if (strcmp(exchange.method, METHOD_SOCKET) == 0) {
        return 0;
    } else {
        http_answer(&exchange, connection);
    }
    http_send_reply(&exchange, connection);
    /* A browser reads a refusal only once it has sent its whole body, so civetweb reads the rest.
     * Only the host may take up that much time. */
    if (status != DMK_OK || !exchange_is_host(&exchange)) {
        mg_disable_connection_keep_alive(connection);
    }
    exchange_free(&exchange);
    return exchange.reply.status;
}

static void on_socket_ready(struct mg_connection *connection, void *data)
{
    struct server *server = data;
    struct exchange exchange;
    struct socket *socket = NULL;
    if (http_begin(&exchange, server->site, connection, NULL) == DMK_OK) {
        socket = socket_open(connection, &exchange, &server->sockets);
    }
    if (socket == NULL) {
        mg_disable_connection_keep_alive(connection);
    }
    mg_set_user_connection_data(connection, socket);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): civetweb sets the type */
static int on_socket_frame(struct mg_connection *connection, int first_byte, char *payload,
                           size_t length, void *data)
{
    (void)data;
    struct socket *socket = mg_get_user_connection_data(connection);
    return socket != NULL && socket_receive(socket, first_byte, (struct span){payload, length});
}

static void on_socket_close(const struct mg_connection *connection, void *data)
{
    (void)data;
    socket_close(mg_get_user_connection_data(connection));
}

struct setting {
    char text[32];
};

static struct setting setting_of(int number)
{
    struct setting setting;
    snprintf(setting.text, sizeof setting.text, "%d", number);
    return setting;
}

static dmk_status listen_on(struct server *server, const char *address, int port,
                            struct fault *fault)
{
    struct setting place;
    snprintf(place.text, sizeof place.text, "%s:%d", address, port);
    const struct setting threads = setting_of(THREADS);
    const struct setting backlog = setting_of(MAX_CONNECTIONS);
    const struct setting patience = setting_of(PATIENCE_MS);
    const struct setting ping = setting_of(PING_MS);
    // clang-format off
    const char *settings[] = {
        "listening_ports", place.text,
        "num_threads", threads.text,
        "listen_backlog", backlog.text,
        "request_timeout_ms", patience.text,
        "websocket_timeout_ms", ping.text,
        "enable_websocket_ping_pong", "yes",
        "tcp_nodelay", "1",
        "cgi_pattern", "",
        "ssi_pattern", "",
        NULL,
    };
    // clang-format on
    const struct mg_callbacks callbacks = {.init_connection = on_connect,
                                           .connection_close = on_disconnect,
                                           .begin_request = on_request};
    server->context = mg_start(&callbacks, server, settings);
    if (server->context == NULL) {
        return FAIL(fault, DMK_REFUSED,
                    "cannot listen on port {0}: another program may be using it", as_number(port));
    }
    mg_set_websocket_handler(server->context, "/", NULL, on_socket_ready, on_socket_frame,
                             on_socket_close, server);
    struct mg_server_port bound = {0};
    mg_get_server_ports(server->context, 1, &bound);
    server->site->port = bound.port;
    return DMK_OK;
}

static void free_server(struct server *server)
{
    site_close(server->site);
    free(server);
    mg_exit_library();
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
    mg_init_library(MG_FEATURES_DEFAULT);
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
    /* Left to themselves, civetweb's threads would look up only every two seconds. */
    connections_hang_up_all(server_port(server));
    mg_stop(server->context);
    free_server(server);
}
