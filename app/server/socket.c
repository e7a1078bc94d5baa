#include "server/socket.h"

#include "base/thread.h"
#include "server/limits.h"
#include "server/wire.h"
#include "json/board.h"

struct socket {
    struct wire *wire;
    struct exchange *exchange;
    const struct api_route *route;
    struct bell bell;
    struct search_signals signals;
    atomic_bool is_closed;
    atomic_bool got_too_much;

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

static bool write_json(struct wire *wire, json_t *json)
{
    struct buffer text = {0};
    json_write(json, 0, &text);
    const bool is_written = !text.failed && wire_send(wire, span_of_buffer(&text));
    buffer_free(&text);
    return is_written;
}

void socket_send(struct socket *socket, struct span text)
{
    if (!wire_send(socket->wire, text)) {
        mark_closed(socket);
    }
}

void socket_send_json(struct socket *socket, json_t *json)
{
    if (!write_json(socket->wire, json)) {
        mark_closed(socket);
    }
}

/* Says why, unless `status` is DMK_OK, and hangs up. */
static void take_leave(const struct socket *socket, dmk_status status, const struct fault *fault)
{
    if (status != DMK_OK) {
        write_json(socket->wire, exchange_refusal(socket->exchange, status, fault));
    }
    wire_hang_up(socket->wire);
}

static void *serve(void *argument)
{
    struct socket *socket = argument;
    struct fault fault;
    dmk_status status = socket->route->serve(socket->exchange, socket, &fault);
    if (socket->got_too_much) {
        status = routes_refuse_size(routes_body_limit(socket->exchange, socket->route), &fault);
    }
    mark_closed(socket);
    take_leave(socket, status, &fault);
    return NULL;
}

static void deliver(struct socket *socket, struct buffer *message)
{
    pthread_mutex_lock(&socket->lock);
    swap_buffers(message, &socket->message);
    socket->has_message = true;
    socket->signals.stop = true;
    pthread_mutex_unlock(&socket->lock);
    bell_ring(&socket->bell);
}

static void read_messages(struct socket *socket)
{
    const size_t limit = routes_body_limit(socket->exchange, socket->route);
    struct buffer message = {0};
    enum wire_news news = wire_receive(socket->wire, limit, &message);
    while (news == WIRE_MESSAGE && !socket->is_closed) {
        deliver(socket, &message);
        news = wire_receive(socket->wire, limit, &message);
    }
    socket->got_too_much = news == WIRE_TOO_LARGE;
    mark_closed(socket);
    buffer_free(&message);
}

static dmk_status read_and_serve(struct socket *socket, struct fault *fault)
{
    pthread_t thread;
    TRY(bell_init(&socket->bell, fault));
    const dmk_status status = thread_start(&thread, serve, socket, fault);
    if (status == DMK_OK) {
        read_messages(socket);
        pthread_join(thread, NULL);
    }
    bell_destroy(&socket->bell);
    buffer_free(&socket->message);
    return status;
}

static dmk_status admit_and_serve(struct socket *socket, struct fault *fault)
{
    struct quota *quota = &socket->exchange->site->sockets;
    TRY(routes_find(socket->exchange, &socket->route, fault));
    if (!quota_take(quota, MAX_SOCKETS)) {
        return FAIL(fault, STATUS_BUSY, "the server has {0} pages open already",
                    as_number(MAX_SOCKETS));
    }
    const dmk_status status = read_and_serve(socket, fault);
    quota_return(quota);
    return status;
}

void socket_run(struct wire *wire, struct exchange *exchange)
{
    struct socket socket = {.wire = wire, .exchange = exchange, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct fault fault;
    const dmk_status status = admit_and_serve(&socket, &fault);
    if (status != DMK_OK) {
        take_leave(&socket, status, &fault);
    }
}
