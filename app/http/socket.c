#include "http/socket.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <nettle/base64.h>
#include <nettle/sha1.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <wslay/wslay.h>

#include "base/timer.h"
#include "http/limits.h"
#include "http/transfer.h"

enum {
    PING_MS = 5 * MS_PER_SECOND,
    MOST_UNANSWERED_PINGS = 6,
    MOST_BYTES_A_TURN = 64 * KILOBYTE /* so that one client cannot keep the others waiting */
};

struct socket {
    struct MHD_UpgradeResponseHandle *handle;
    wslay_event_context_ptr frames;
    bool is_broken;

    /* Reading */
    struct span early;
    size_t bytes_left; /* in this turn */
    bool is_in_control_frame;
    struct buffer arriving;
    struct buffer arrived;
    bool has_arrived;
    int64_t heard_ms;
    int pings;

    /* Writing */
    struct buffer latest; /* empty unless it waits for the one that is under way */
    int64_t written_ms;   /* or when there was last nothing to write */
    bool has_hung_up;
};

struct socket_acceptance socket_accept(const char *key)
{
    static const uint8_t suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455 */
    struct sha1_ctx hash;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&hash);
    sha1_update(&hash, strlen(key), (const uint8_t *)key);
    sha1_update(&hash, sizeof suffix - 1, suffix);
    sha1_digest(&hash, sizeof digest, digest);
    struct socket_acceptance acceptance = {0};
    base64_encode_raw(acceptance.text, sizeof digest, digest);
    return acceptance;
}

static bool is_finished(const struct connection *connection)
{
    return connection->request.reply.status != 0;
}

/* Tells wslay why a call on the descriptor moved no bytes. */
static ssize_t fail_call(wslay_event_context_ptr frames, bool may_go_on)
{
    wslay_event_set_error(frames, may_go_on ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
    return -1;
}

/* Writing */

static ssize_t send_bytes(wslay_event_context_ptr frames, const uint8_t *bytes, size_t length,
                          int flags, void *context)
{
    struct connection *connection = context;
    const ssize_t count = send(connection->descriptor, bytes, length,
                               MSG_NOSIGNAL | (flags & WSLAY_MSG_MORE ? MSG_MORE : 0));
    if (count < 0) {
        return fail_call(frames, errno == EAGAIN || errno == EINTR);
    }
    connection->socket->written_ms = timer_now_ms();
    return count;
}

/* Gives wslay the next thing to send, once it has sent the last. Says whether there was one. */
static bool queue_next(struct connection *connection)
{
    struct socket *socket = connection->socket;
    socket->written_ms = timer_now_ms();
    if (wslay_event_get_close_sent(socket->frames)) {
        socket->has_hung_up = shutdown(connection->descriptor, SHUT_WR) == 0;
        socket->is_broken = !socket->has_hung_up;
        return false;
    }
    if (socket->latest.length > 0) {
        const struct wslay_event_msg message = {
            WSLAY_TEXT_FRAME, (const uint8_t *)socket->latest.bytes, socket->latest.length};
        socket->is_broken =
            socket->latest.failed || wslay_event_queue_msg(socket->frames, &message) != 0;
        buffer_free(&socket->latest);
        return true;
    }
    if (is_finished(connection)) {
        socket->is_broken =
            wslay_event_queue_close(socket->frames, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0) != 0;
    }
    return is_finished(connection);
}

static void flush(struct connection *connection)
{
    struct socket *socket = connection->socket;
    for (bool has_more = true; has_more && !socket->is_broken && !socket->has_hung_up;) {
        socket->is_broken = wslay_event_send(socket->frames) != 0;
        has_more =
            !socket->is_broken && !wslay_event_want_write(socket->frames) && queue_next(connection);
    }
}

static void on_message(struct request *request, struct span text)
{
    struct connection *connection = request->context;
    struct buffer *latest = &connection->socket->latest;
    if (text.length > 0) {
        buffer_clear(latest);
        buffer_add_bytes(latest, text.start, text.length);
        connection->socket->is_broken |= latest->failed;
    }
    flush(connection);
}

static void on_finish(struct request *request)
{
    on_message(request, span_of_buffer(&request->reply.body));
}

/* Reading */

static ssize_t receive_bytes(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags,
                             void *context)
{
    (void)flags;
    struct connection *connection = context;
    struct socket *socket = connection->socket;
    if (socket->early.length > 0) {
        const size_t count = min_size(size, socket->early.length);
        memcpy(bytes, socket->early.start, count);
        socket->early = span_after(socket->early, count);
        return (ssize_t)count;
    }
    if (socket->bytes_left == 0) {
        return fail_call(frames, true);
    }
    const ssize_t count =
        recv(connection->descriptor, bytes, min_size(size, socket->bytes_left), 0);
    if (count <= 0) {
        return fail_call(frames, count < 0 && (errno == EAGAIN || errno == EINTR));
    }
    socket->bytes_left -= (size_t)count;
    socket->heard_ms = timer_now_ms();
    socket->pings = 0;
    return count;
}

/* A message that is too long is refused before it has come. */
static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_start_arg *frame, void *context)
{
    (void)frames;
    struct connection *connection = context;
    struct socket *socket = connection->socket;
    struct request *request = &connection->request;
    struct fault fault;
    socket->is_in_control_frame = wslay_is_ctrl_frame(frame->opcode);
    if (!socket->is_in_control_frame && !is_finished(connection) &&
        frame->payload_length > service_body_limit(request) - socket->arriving.length) {
        request_finish(request, service_refuse_size(request, &fault), &fault);
    }
}

static void on_piece(wslay_event_context_ptr frames,
                     const struct wslay_event_on_frame_recv_chunk_arg *piece, void *context)
{
    (void)frames;
    struct connection *connection = context;
    if (!connection->socket->is_in_control_frame && !is_finished(connection)) {
        buffer_add_bytes(&connection->socket->arriving, piece->data, piece->data_length);
    }
}

static void on_whole(wslay_event_context_ptr frames,
                     const struct wslay_event_on_msg_recv_arg *message, void *context)
{
    (void)frames;
    struct socket *socket = ((struct connection *)context)->socket;
    if (!wslay_is_ctrl_frame(message->opcode)) {
        buffer_free(&socket->arrived);
        socket->arrived = socket->arriving;
        socket->arriving = (struct buffer){0};
        socket->has_arrived = true;
    }
}

static void receive(struct connection *connection)
{
    struct socket *socket = connection->socket;
    socket->bytes_left = MOST_BYTES_A_TURN;
    socket->is_broken |= wslay_event_recv(socket->frames) != 0 || socket->arrived.failed;
    if (socket->has_arrived && !socket->is_broken) {
        socket->has_arrived = false;
        service_receive(&connection->request, span_of_buffer(&socket->arrived));
    }
}

/* Lets the client finish what it was sending, or it might never read our last words. */
static void drain(struct connection *connection)
{
    char ignored[MOST_BYTES_A_TURN];
    const ssize_t count = recv(connection->descriptor, ignored, sizeof ignored, 0);
    connection->socket->is_broken = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
}

/* Its life */

static bool is_waiting_for_client(const struct socket *socket)
{
    return socket->has_hung_up || wslay_event_want_write(socket->frames);
}

static int64_t deadline_ms(const struct socket *socket)
{
    if (socket->is_broken) {
        return 0;
    }
    return is_waiting_for_client(socket) ? socket->written_ms + PATIENCE_MS
                                         : socket->heard_ms + (socket->pings + 1) * PING_MS;
}

struct pollfd socket_watch(const struct connection *connection, int64_t *due_ms)
{
    const struct socket *socket = connection->socket;
    *due_ms = min_int64(*due_ms, deadline_ms(socket));
    /* A client that does not read is not heard either, so no pongs pile up for it. */
    const bool writes = !socket->has_hung_up && wslay_event_want_write(socket->frames);
    return (struct pollfd){.fd = connection->descriptor, .events = writes ? POLLOUT : POLLIN};
}

static void meet_deadline(struct socket *socket)
{
    static const struct wslay_event_msg ping = {.opcode = WSLAY_PING};
    socket->is_broken = socket->is_broken || is_waiting_for_client(socket) ||
                        socket->pings++ == MOST_UNANSWERED_PINGS ||
                        wslay_event_queue_msg(socket->frames, &ping) != 0;
}

void socket_serve(struct connection *connection, int events)
{
    struct socket *socket = connection->socket;
    const bool is_due = timer_now_ms() >= deadline_ms(socket);
    if (events == 0 && !is_due) {
        return;
    }
    if (events == 0 || (is_due && socket->has_hung_up)) {
        meet_deadline(socket);
    } else if (socket->has_hung_up) {
        drain(connection);
    } else if (events != POLLOUT) {
        receive(connection);
    }
    flush(connection);
    if (socket->is_broken) {
        socket_close(connection);
    } else if (socket->has_hung_up) {
        request_cancel(&connection->request);
    }
}

static dmk_status admit(struct connection *connection, struct fault *fault)
{
    TRY(service_route(&connection->request, fault));
    return connections_check_sockets(connection->server->connections, connection, fault);
}

void socket_open(struct connection *connection, struct MHD_UpgradeResponseHandle *handle,
                 struct span early)
{
    static const struct wslay_event_callbacks callbacks = {.recv_callback = receive_bytes,
                                                           .send_callback = send_bytes,
                                                           .on_frame_recv_start_callback = on_frame,
                                                           .on_frame_recv_chunk_callback = on_piece,
                                                           .on_msg_recv_callback = on_whole};
    struct socket *socket = calloc(1, sizeof *socket);
    if (socket == NULL ||
        wslay_event_context_server_init(&socket->frames, &callbacks, connection) != 0) {
        free(socket);
        MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
        return;
    }
    wslay_event_config_set_no_buffering(socket->frames, 1);
    wslay_event_config_set_max_recv_msg_length(socket->frames,
                                               UINT64_MAX); /* `on_frame` has the limit */
    setsockopt(connection->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    socket->handle = handle;
    socket->early = early;
    socket->heard_ms = timer_now_ms();
    connection->socket = socket;

    struct request *request = &connection->request;
    struct fault fault;
    request->on_message = on_message;
    request->on_finish = on_finish;
    const dmk_status status = admit(connection, &fault);
    if (status == DMK_OK) {
        service_answer(request);
    } else {
        request_finish(request, status, &fault);
    }
    if (early.length > 0 && !socket->has_hung_up) {
        receive(connection);
        flush(connection);
    }
}

void socket_close(struct connection *connection)
{
    struct socket *socket = connection->socket;
    request_cancel(&connection->request);
    connection->socket = NULL;
    connection->state = CONNECTION_CUT;
    MHD_upgrade_action(socket->handle, MHD_UPGRADE_ACTION_CLOSE);
    wslay_event_context_free(socket->frames);
    buffer_free(&socket->arriving);
    buffer_free(&socket->arrived);
    buffer_free(&socket->latest);
    free(socket);
}
