#include "server/socket.h"

#include <stdlib.h>

#include "base/thread.h"
#include "server/connections.h"
#include "server/shapes.h"

enum { FINAL_BIT = 0x80, OPCODE_BITS = 0x0F };

struct socket {
    struct mg_connection *connection;
    struct exchange exchange;
    const struct api_route *route;
    struct quota *quota;
    pthread_t thread;
    struct bell bell;
    struct search_signals signals;
    atomic_bool is_closed;
    atomic_bool got_too_much;
    struct buffer fragments; /* of a message that is still coming; civetweb's thread's */

    pthread_mutex_t lock; /* of what follows, and of clearing the stop signal */
    struct buffer message;
    bool has_message;
};

static void mark_closed(struct socket *socket)
{
    pthread_mutex_lock(&socket->lock);
    socket->is_closed = true;
    socket->signals.stop = true;
    pthread_mutex_unlock(&socket->lock);
    bell_ring(&socket->bell);
}

bool socket_wait(struct socket *socket)
{
    if (!socket->is_closed) {
        bell_wait(&socket->bell, NEVER);
    }
    return !socket->is_closed;
}

struct bell *socket_bell(struct socket *socket)
{
    return &socket->bell;
}

struct search_signals *socket_signals(struct socket *socket)
{
    return &socket->signals;
}

static void swap_buffers(struct buffer *first, struct buffer *second)
{
    const struct buffer held = *first;
    *first = *second;
    *second = held;
}

bool socket_take_message(struct socket *socket, struct buffer *message)
{
    pthread_mutex_lock(&socket->lock);
    const bool has_message = socket->has_message;
    if (has_message) {
        swap_buffers(message, &socket->message);
        socket->has_message = false;
        socket->signals.stop = socket->is_closed;
    }
    pthread_mutex_unlock(&socket->lock);
    return has_message;
}

static bool write_text(struct mg_connection *connection, struct span text)
{
    return mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_TEXT, text.start, text.length) ==
           (int)text.length;
}

static bool write_json(struct mg_connection *connection, json_t *json)
{
    struct buffer text = {0};
    shape_write(json, &text);
    const bool is_written = !text.failed && write_text(connection, span_of_buffer(&text));
    buffer_free(&text);
    return is_written;
}

void socket_send(struct socket *socket, struct span text)
{
    if (!write_text(socket->connection, text)) {
        mark_closed(socket);
    }
}

void socket_send_json(struct socket *socket, json_t *json)
{
    if (!write_json(socket->connection, json)) {
        mark_closed(socket);
    }
}

/* Says why, unless `status` is DMK_OK, and hangs up. */
static void take_leave(struct mg_connection *connection, const struct exchange *exchange,
                       dmk_status status, const struct fault *fault)
{
    static const char normal_closure[] = {0x03, (char)0xE8};
    if (status != DMK_OK) {
        write_json(connection, exchange_refusal(exchange, status, fault));
    }
    mg_websocket_write(connection, MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE, normal_closure,
                       sizeof normal_closure);
    connection_hang_up(connection);
}

static void *serve(void *argument)
{
    struct socket *socket = argument;
    struct fault fault;
    dmk_status status = socket->route->serve(&socket->exchange, socket, &fault);
    if (socket->got_too_much) {
        status = routes_refuse_size(routes_body_limit(&socket->exchange, socket->route), &fault);
    }
    mark_closed(socket);
    take_leave(socket->connection, &socket->exchange, status, &fault);
    return NULL;
}

static dmk_status start_thread(struct socket *socket, struct fault *fault)
{
    TRY(bell_init(&socket->bell, fault));
    const dmk_status status = thread_start(&socket->thread, serve, socket, fault);
    if (status != DMK_OK) {
        bell_destroy(&socket->bell);
    }
    return status;
}

static dmk_status start(struct socket *socket, struct fault *fault)
{
    TRY(routes_find(&socket->exchange, &socket->route, fault));
    if (!quota_take(socket->quota, MAX_SOCKETS)) {
        return FAIL(fault, STATUS_BUSY, "the server has {0} pages open already",
                    as_number(MAX_SOCKETS));
    }
    const dmk_status status = start_thread(socket, fault);
    if (status != DMK_OK) {
        quota_return(socket->quota);
    }
    return status;
}

struct socket *socket_open(struct mg_connection *connection, const struct exchange *exchange,
                           struct quota *quota)
{
    struct fault fault;
    struct socket *socket = malloc(sizeof *socket);
    if (socket != NULL) {
        *socket = (struct socket){.connection = connection,
                                  .exchange = *exchange,
                                  .quota = quota,
                                  .lock = PTHREAD_MUTEX_INITIALIZER};
    }
    const dmk_status status = socket != NULL ? start(socket, &fault) : fault_no_memory(&fault);
    if (status != DMK_OK) {
        take_leave(connection, exchange, status, &fault);
        free(socket);
        return NULL;
    }
    return socket;
}

static void deliver_fragments(struct socket *socket)
{
    pthread_mutex_lock(&socket->lock);
    swap_buffers(&socket->fragments, &socket->message);
    socket->has_message = true;
    socket->signals.stop = true;
    pthread_mutex_unlock(&socket->lock);
    buffer_clear(&socket->fragments);
    bell_ring(&socket->bell);
}

bool socket_receive(struct socket *socket, int first_byte, struct span payload)
{
    if ((first_byte & OPCODE_BITS) == MG_WEBSOCKET_OPCODE_CONNECTION_CLOSE || socket->is_closed) {
        return false;
    }
    if (socket->fragments.length + payload.length >
        routes_body_limit(&socket->exchange, socket->route)) {
        socket->got_too_much = true;
        return false;
    }
    buffer_add_bytes(&socket->fragments, payload.start, payload.length);
    if (socket->fragments.failed) {
        return false;
    }
    if (first_byte & FINAL_BIT) {
        deliver_fragments(socket);
    }
    return true;
}

void socket_close(struct socket *socket)
{
    if (socket == NULL) {
        return;
    }
    mark_closed(socket);
    pthread_join(socket->thread, NULL);
    quota_return(socket->quota);
    bell_destroy(&socket->bell);
    buffer_free(&socket->fragments);
    buffer_free(&socket->message);
    exchange_free(&socket->exchange);
    free(socket);
}
