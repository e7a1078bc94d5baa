/* An engine's input and output: pipes, files, a console or, except on Windows, a socket. */
#pragma once

#include <stdio.h>

#include "base/fault.h"

struct conversation;

/* From now on, a write to someone who has left fails, and does not end the program. */
MUST_CHECK dmk_status conversation_open(struct conversation **conversation, int input, FILE *output,
                                        struct fault *fault);

/* Leaves both streams open. It accepts NULL. */
void conversation_close(struct conversation *conversation);

enum conversation_event {
    NOTHING_YET,
    INPUT_IS_READY, /* or it has ended */
    OUTPUT_IS_CLOSED
};

enum { NO_TIMEOUT = -1 };

/* Waits for either event, but for input only if it `listens`. It may come back early. */
MUST_CHECK dmk_status conversation_wait(struct conversation *conversation, bool listens,
                                        int timeout_ms, enum conversation_event *event,
                                        struct fault *fault);

/* Once input is ready, reads up to `*size` bytes, and leaves their count there, which may be 0.
 * Gives false at the end of the input. */
bool conversation_read(struct conversation *conversation, char *bytes, size_t *size);
