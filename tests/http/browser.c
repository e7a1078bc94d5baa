#include "browser.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60, CHUNK_BYTES = 16384 };
enum { MASKED = 0x80, MASK_BYTES = 4 };
enum { TWO_BYTE_LENGTH = 126, EIGHT_BYTE_LENGTH = 127 };

#define END_OF_HEAD "\r\n\r\n"

static struct sockaddr_in place_of(const char *address, int port)
{
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    inet_pton(AF_INET, address, &place.sin_addr);
    return place;
}

int browser_connect(int port, const char *source)
{
    const struct sockaddr_in from = place_of(source != NULL ? source : "127.0.0.1", 0);
    const struct sockaddr_in to = place_of("127.0.0.1", port);
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    const int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (descriptor < 0) {
        return -1;
    }
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if ((source != NULL && bind(descriptor, (const struct sockaddr *)&from, sizeof from) != 0) ||
        connect(descriptor, (const struct sockaddr *)&to, sizeof to) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

bool browser_write(int descriptor, struct span bytes)
{
    return send(descriptor, bytes.start, bytes.length, MSG_NOSIGNAL) == (ssize_t)bytes.length;
}

/* Adds `count` bytes, or as many as come before the end. */
static bool read_bytes(int descriptor, size_t count, struct buffer *out)
{
    while (count > 0) {
        char chunk[CHUNK_BYTES];
        const ssize_t length = recv(descriptor, chunk, min_size(count, sizeof chunk), 0);
        if (length <= 0) {
            return false;
        }
        buffer_add_bytes(out, chunk, (size_t)length);
        count -= (size_t)length;
    }
    return !out->failed;
}

static int send_request(const struct browser_request *request, const char *own_headers)
{
    const char *body = request->body != NULL ? request->body : "";
    const size_t length = request->body_length != 0 ? request->body_length : strlen(body);
    struct buffer text = {0};
    buffer_printf(&text, "%s %s HTTP/1.1\r\n", request->method, request->path);
    if (request->host != NULL) {
        buffer_printf(&text, "Host: %s\r\n", request->host);
    } else {
        buffer_printf(&text, "Host: 127.0.0.1:%d\r\n", request->port);
    }
    buffer_printf(&text, "%s%sContent-Length: %zu" END_OF_HEAD, own_headers,
                  request->headers != NULL ? request->headers : "", length);
    buffer_add_bytes(&text, body, length);
    const int descriptor = browser_connect(request->port, request->source);
    browser_write(descriptor, span_of_buffer(&text));
    buffer_free(&text);
    return descriptor;
}

static int status_of(const struct buffer *reply)
{
    struct span head = span_of_buffer(reply);
    int status = 0;
    span_take_word(&head);
    return span_to_int(span_take_word(&head), 100, 599, &status) ? status : 0;
}

int browser_fetch(const struct browser_request *request, struct buffer *reply)
{
    const int descriptor = send_request(request, "");
    buffer_clear(reply);
    read_bytes(descriptor, SIZE_MAX, reply);
    close(descriptor);
    return status_of(reply);
}

const char *browser_body(const struct buffer *reply)
{
    const char *end = strstr(buffer_text(reply), END_OF_HEAD);
    return end != NULL ? end + strlen(END_OF_HEAD) : "";
}

int browser_open_socket(struct browser_request request)
{
    request.method = "GET";
    const int descriptor =
        send_request(&request, "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                               "Sec-WebSocket-Version: 13\r\n"
                               "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    struct buffer head = {0};
    while (strstr(buffer_text(&head), END_OF_HEAD) == NULL && read_bytes(descriptor, 1, &head)) {
    }
    const bool has_switched = status_of(&head) == 101;
    buffer_free(&head);
    if (!has_switched) {
        close(descriptor);
    }
    return has_switched ? descriptor : -1;
}

bool browser_begin_frame(int descriptor, int first_byte, uint64_t length)
{
    const int extra_bytes = length < TWO_BYTE_LENGTH ? 0 : length <= UINT16_MAX ? 2 : 8;
    const int long_form = extra_bytes == 2 ? TWO_BYTE_LENGTH : EIGHT_BYTE_LENGTH;
    unsigned char head[2 + 8 + MASK_BYTES] = {
        first_byte, MASKED | (extra_bytes == 0 ? (int)length : long_form)};
    for (int i = 0; i < extra_bytes; i++) {
        head[1 + extra_bytes - i] = (unsigned char)(length >> 8 * i);
    }
    /* A mask of zeros leaves the text as it is. */
    return browser_write(descriptor,
                         (struct span){(const char *)head, 2 + extra_bytes + MASK_BYTES});
}

static bool send_frame(int descriptor, int opcode, struct span text)
{
    return browser_begin_frame(descriptor, FRAME_FINAL | opcode, text.length) &&
           browser_write(descriptor, text);
}

bool browser_send(int descriptor, const char *text)
{
    return send_frame(descriptor, FRAME_TEXT, span_of(text));
}

static bool read_number(int descriptor, size_t bytes, size_t *number)
{
    unsigned char digits[8];
    const bool is_whole = recv(descriptor, digits, bytes, MSG_WAITALL) == (ssize_t)bytes;
    *number = 0;
    for (size_t i = 0; is_whole && i < bytes; i++) {
        *number = *number << 8 | digits[i];
    }
    return is_whole;
}

bool browser_receive(int descriptor, struct buffer *message)
{
    for (size_t head = 0; read_number(descriptor, 2, &head);) {
        const int opcode = (int)(head >> 8 & 0xF);
        size_t length = head & 0x7F;
        buffer_clear(message);
        if ((length >= TWO_BYTE_LENGTH &&
             !read_number(descriptor, length == TWO_BYTE_LENGTH ? 2 : 8, &length)) ||
            !read_bytes(descriptor, length, message) || opcode == FRAME_CLOSE) {
            return false;
        }
        if (opcode != FRAME_PING) {
            return true;
        }
        send_frame(descriptor, FRAME_PONG, span_of_buffer(message));
    }
    return false;
}
