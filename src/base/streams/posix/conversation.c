#include "streams/conversation.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

struct conversation {
    int input;
    int output;
};

dmk_status conversation_open(struct conversation **conversation, int input, FILE *output,
                             struct fault *fault)
{
    *conversation = malloc(sizeof **conversation);
    if (*conversation == NULL) {
        return fault_no_memory(fault);
    }
    **conversation = (struct conversation){input, fileno(output)};
    signal(SIGPIPE, SIG_IGN);
    return DMK_OK;
}

void conversation_close(struct conversation *conversation)
{
    free(conversation);
}

dmk_status conversation_wait(struct conversation *conversation, bool listens, int timeout_ms,
                             enum conversation_event *event, struct fault *fault)
{
    struct pollfd wanted[] = {{.fd = listens ? conversation->input : -1, .events = POLLIN},
                              {.fd = conversation->output}};
    if (poll(wanted, COUNT_OF(wanted), timeout_ms) < 0 && errno != EINTR) {
        return FAIL(fault, DMK_SYSTEM, "cannot wait for input: {0}", as_system_error(errno));
    }
    *event = wanted[0].revents != 0 ? INPUT_IS_READY : NOTHING_YET;
    *event = wanted[1].revents != 0 ? OUTPUT_IS_CLOSED : *event;
    return DMK_OK;
}

bool conversation_read(struct conversation *conversation, char *bytes, size_t *size)
{
    const ssize_t count = read(conversation->input, bytes, *size);
    *size = count > 0 ? (size_t)count : 0;
    return count > 0 || (count < 0 && (errno == EINTR || errno == EAGAIN));
}
