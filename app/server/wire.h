/* The frames of a WebSocket. They are read piece by piece and no reply is queued, so a client can
 * make the server hold no more than one message of the size that is allowed.
 *
 * One thread receives, and any may send. */
#pragma once

#include <pthread.h>
#include <wslay/wslay.h>

#include "base/fault.h"
#include "base/text.h"

struct wire_acceptance {
    char text[32];
};

/* The Sec-WebSocket-Accept for a client's Sec-WebSocket-Key. */
struct wire_acceptance wire_accept(const char *key);

struct wire {
    int descriptor;
    struct span early; /* what came with the handshake, and is still to be read */
    bool has_ended;    /* nothing more can be read */
    wslay_frame_context_ptr reader;
    pthread_mutex_t write_lock;
    wslay_frame_context_ptr writer;
};

/* The wire must not move. The descriptor stays the caller's. */
MUST_CHECK dmk_status wire_open(struct wire *wire, int descriptor, struct span early,
                                struct fault *fault);

/* Lets the client finish what it was sending, or it might never read our last words. */
void wire_close(struct wire *wire);

enum wire_news { WIRE_MESSAGE, WIRE_TOO_LARGE, WIRE_ENDED };

/* Waits for the next message, and puts it in place of `message`. It ends the wire of a client that
 * has stopped answering pings. */
enum wire_news wire_receive(struct wire *wire, size_t limit, struct buffer *message);

/* A failure cuts the client off. */
bool wire_send(struct wire *wire, struct span text);

/* Tells the client that nothing more will be sent. */
void wire_hang_up(struct wire *wire);
