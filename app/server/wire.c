#include "server/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <nettle/base64.h>
#include <nettle/sha1.h>
#include <sys/socket.h>

#include "base/timer.h"
#include "record/clock.h"
#include "server/limits.h"

enum { PING_MS = 5 * MS_PER_SECOND, MOST_UNANSWERED_PINGS = 6, MOST_CONTROL_BYTES = 125 };

struct wire_acceptance wire_accept(const char *key)
{
    static const uint8_t suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; /* RFC 6455 */
    struct sha1_ctx hash;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&hash);
    sha1_update(&hash, strlen(key), (const uint8_t *)key);
    sha1_update(&hash, sizeof suffix - 1, suffix);
    sha1_digest(&hash, sizeof digest, digest);

    struct wire_acceptance acceptance = {0};
    base64_encode_raw(acceptance.text, sizeof digest, digest);
    return acceptance;
}

/* Sending */

static ssize_t send_bytes(const uint8_t *bytes, size_t length, int flags, void *context)
{
    const struct wire *wire = context;
    const int more = flags & WSLAY_MSG_MORE ? MSG_MORE : 0;
    for (size_t sent = 0; sent < length;) {
        const ssize_t count =
            send(wire->descriptor, bytes + sent, length - sent, MSG_NOSIGNAL | more);
        if (count < 0 && errno != EINTR) {
            return -1;
        }
        sent += count > 0 ? (size_t)count : 0;
    }
    return (ssize_t)length;
}

static bool send_frame(struct wire *wire, enum wslay_opcode opcode, struct span payload)
{
    struct wslay_frame_iocb frame = {.fin = 1,
                                     .opcode = opcode,
                                     .payload_length = payload.length,
                                     .data = (const uint8_t *)payload.start,
                                     .data_length = payload.length};
    pthread_mutex_lock(&wire->write_lock);
    const bool is_sent = wslay_frame_send(wire->writer, &frame) == (ssize_t)payload.length;
    if (!is_sent) {
        shutdown(wire->descriptor, SHUT_RDWR);
    }
    pthread_mutex_unlock(&wire->write_lock);
    return is_sent;
}

bool wire_send(struct wire *wire, struct span text)
{
    return send_frame(wire, WSLAY_TEXT_FRAME, text);
}

void wire_hang_up(struct wire *wire)
{
    static const char normal_closure[] = {0x03, (char)0xE8};
    send_frame(wire, WSLAY_CONNECTION_CLOSE, (struct span){normal_closure, sizeof normal_closure});
    shutdown(wire->descriptor, SHUT_WR);
}

/* Receiving */

static ssize_t receive_bytes(uint8_t *bytes, size_t size, int flags, void *context)
{
    (void)flags;
    struct wire *wire = context;
    if (wire->early.length > 0) {
        const size_t count = min_size(size, wire->early.length);
        memcpy(bytes, wire->early.start, count);
        wire->early = span_after(wire->early, count);
        return (ssize_t)count;
    }
    for (int pings = 0;; pings++) {
        const ssize_t count = recv(wire->descriptor, bytes, size, 0);
        const bool is_quiet = count < 0 && (errno == EAGAIN || errno == EINTR);
        if (!is_quiet || pings == MOST_UNANSWERED_PINGS ||
            !send_frame(wire, WSLAY_PING, span_of(""))) {
            wire->has_ended = count <= 0;
            return count;
        }
    }
}

/* The next piece of a frame. wslay also gives up when it has only a part of a frame's head. */
static bool receive_piece(struct wire *wire, struct wslay_frame_iocb *piece)
{
    ssize_t result = WSLAY_ERR_WANT_READ;
    while (result == WSLAY_ERR_WANT_READ && !wire->has_ended) {
        result = wslay_frame_recv(wire->reader, piece);
    }
    return result >= 0 && piece->mask && piece->rsv == WSLAY_RSV_NONE;
}

/* Adds the frame that `piece` begins. */
static bool receive_payload(struct wire *wire, struct wslay_frame_iocb piece, struct buffer *out)
{
    const size_t end = out->length + piece.payload_length;
    do {
        buffer_add_bytes(out, piece.data, piece.data_length);
    } while (!out->failed && out->length < end && receive_piece(wire, &piece));
    return !out->failed && out->length == end;
}

/* False if it ends the wire. */
static bool answer_control_frame(struct wire *wire, struct wslay_frame_iocb piece)
{
    char bytes[MOST_CONTROL_BYTES + 1];
    struct buffer payload = buffer_over(bytes, sizeof bytes);
    if (!receive_payload(wire, piece, &payload)) {
        return false;
    }
    return piece.opcode == WSLAY_PING ? send_frame(wire, WSLAY_PONG, span_of_buffer(&payload))
                                      : piece.opcode == WSLAY_PONG;
}

enum wire_news wire_receive(struct wire *wire, size_t limit, struct buffer *message)
{
    buffer_clear(message);
    for (struct wslay_frame_iocb piece; receive_piece(wire, &piece);) {
        const bool is_control = wslay_is_ctrl_frame(piece.opcode);
        if (!is_control && piece.payload_length > limit - message->length) {
            return WIRE_TOO_LARGE;
        }
        if (is_control ? !answer_control_frame(wire, piece)
                       : !receive_payload(wire, piece, message)) {
            break;
        }
        if (!is_control && piece.fin) {
            return WIRE_MESSAGE;
        }
    }
    return WIRE_ENDED;
}

/* Opening and closing */

static bool set_timeout(int descriptor, int option, int ms)
{
    const struct timeval timeout = {.tv_sec = ms / MS_PER_SECOND};
    return setsockopt(descriptor, SOL_SOCKET, option, &timeout, sizeof timeout) == 0;
}

dmk_status wire_open(struct wire *wire, int descriptor, struct span early, struct fault *fault)
{
    static const struct wslay_frame_callbacks callbacks = {send_bytes, receive_bytes, NULL};
    *wire = (struct wire){
        .descriptor = descriptor, .early = early, .write_lock = PTHREAD_MUTEX_INITIALIZER};
    if (fcntl(descriptor, F_SETFL, fcntl(descriptor, F_GETFL) & ~O_NONBLOCK) != 0 ||
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) != 0 ||
        !set_timeout(descriptor, SO_RCVTIMEO, PING_MS) ||
        !set_timeout(descriptor, SO_SNDTIMEO, PATIENCE_MS)) {
        return FAIL(fault, DMK_SYSTEM, "cannot set up a connection: {0}", as_system_error(errno));
    }
    if (wslay_frame_context_init(&wire->reader, &callbacks, wire) != 0) {
        return fault_no_memory(fault);
    }
    if (wslay_frame_context_init(&wire->writer, &callbacks, wire) != 0) {
        wslay_frame_context_free(wire->reader);
        return fault_no_memory(fault);
    }
    return DMK_OK;
}

void wire_close(struct wire *wire)
{
    const int64_t until_ms = timer_now_ms() + PATIENCE_MS;
    char ignored[4 * KILOBYTE];
    while (!wire->has_ended && timer_now_ms() < until_ms) {
        wire->has_ended = recv(wire->descriptor, ignored, sizeof ignored, 0) <= 0;
    }
    wslay_frame_context_free(wire->reader);
    wslay_frame_context_free(wire->writer);
    pthread_mutex_destroy(&wire->write_lock);
}
