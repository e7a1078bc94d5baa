/* A plain HTTP and WebSocket client for a server on 127.0.0.1, for tests and the benchmark. */
#pragma once

#include "base/text.h"

struct browser_request {
    int port;
    const char *method;
    const char *path;
    const char *host;    /* NULL for the server's own address */
    const char *headers; /* whole lines, or NULL */
    const char *body;    /* or NULL */
    size_t body_length;  /* 0 for a body that is text */
    const char *source;  /* another loopback address to come from, or NULL */
};

/* A descriptor, or -1. */
int browser_connect(int port, const char *source);
bool browser_write(int descriptor, struct span bytes);

/* Replaces `reply` with the head and the body. It gives the status, or 0 if no reply came. */
int browser_fetch(const struct browser_request *request, struct buffer *reply);
const char *browser_body(const struct buffer *reply);

/* A descriptor, or -1 if the server did not make it a WebSocket. */
int browser_open_socket(struct browser_request request);
bool browser_send(int descriptor, const char *text);

enum { FRAME_MORE = 0, FRAME_TEXT = 1, FRAME_CLOSE = 8, FRAME_PING, FRAME_PONG, FRAME_FINAL = 128 };

/* Sends the head of a frame. `browser_write` sends its payload. */
bool browser_begin_frame(int descriptor, int first_byte, uint64_t length);

/* Replaces `message` with the next one. False once the socket has closed. */
bool browser_receive(int descriptor, struct buffer *message);
