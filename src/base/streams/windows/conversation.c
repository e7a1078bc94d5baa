/* Windows cannot wait for a pipe with a timeout. So a thread reads, one piece at a time, and the
 * conversation waits for that thread.
 *
 * The piece belongs to the thread until it sets `filled`, and then to the conversation until that
 * sets `emptied`. No read can be cancelled for sure, so the thread and its memory stay until the
 * program ends. */
#include "streams/conversation.h"

#include <io.h>
#include <stdlib.h>
#include <windows.h>
#include <winternl.h>

#include "base/thread.h"

enum {
    PIECE_UNITS = 4096,
    MOST_BYTES_PER_UNIT = 3,
    CONTROL_Z = 0x1A,
    PIPE_IS_CLOSING = 4,
    LOOK_AT_OUTPUT_MS = 100
};

struct conversation {
    HANDLE input;
    HANDLE output;
    HANDLE filled;
    HANDLE emptied;
    size_t start;
    size_t end; /* 0 at the end of the input */
    char piece[PIECE_UNITS * MOST_BYTES_PER_UNIT];
};

/* A console gives anything but ASCII as UTF-16 only. */
static size_t read_console(struct conversation *conversation)
{
    wchar_t units[PIECE_UNITS];
    DWORD count = 0;
    if (!ReadConsoleW(conversation->input, units, PIECE_UNITS, &count, NULL) || count == 0 ||
        units[0] == CONTROL_Z) {
        return 0;
    }
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, units, (int)count, conversation->piece,
                                       sizeof conversation->piece, NULL, NULL);
}

/* A pipe passes on a write of no bytes, which is not its end as long as it can be peeked at. */
static size_t read_bytes(struct conversation *conversation)
{
    HANDLE input = conversation->input;
    DWORD count = 0;
    while (ReadFile(input, conversation->piece, sizeof conversation->piece, &count, NULL) &&
           count == 0 && PeekNamedPipe(input, NULL, 0, NULL, NULL, NULL)) {
    }
    return count;
}

static void *read_pieces(void *argument)
{
    struct conversation *conversation = argument;
    DWORD mode = 0;
    const bool is_console = GetConsoleMode(conversation->input, &mode);
    for (;;) {
        const size_t count = is_console ? read_console(conversation) : read_bytes(conversation);
        conversation->start = 0;
        conversation->end = count;
        SetEvent(conversation->filled);
        if (count == 0) {
            return NULL;
        }
        WaitForSingleObject(conversation->emptied, INFINITE);
    }
}

static HANDLE handle_of(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
}

dmk_status conversation_open(struct conversation **conversation, int input, FILE *output,
                             struct fault *fault)
{
    struct conversation *made = calloc(1, sizeof *made);
    *conversation = made;
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    made->input = handle_of(input);
    made->output = handle_of(_fileno(output));
    made->filled = CreateEventW(NULL, TRUE, FALSE, NULL); /* it stays set until it is reset */
    made->emptied = CreateEventW(NULL, FALSE, FALSE, NULL);
    if (made->filled == NULL || made->emptied == NULL) {
        return fault_no_memory(fault);
    }
    thread_id reader;
    return thread_start(&reader, read_pieces, made, fault);
}

void conversation_close(struct conversation *conversation)
{
    (void)conversation;
}

/* Writing nothing would tell too, but some readers take that for the end. */
static bool is_closed_pipe(HANDLE output)
{
    IO_STATUS_BLOCK status;
    FILE_PIPE_LOCAL_INFORMATION about = {0};
    return NtQueryInformationFile(output, &status, &about, sizeof about,
                                  FilePipeLocalInformation) == 0 &&
           about.NamedPipeState == PIPE_IS_CLOSING;
}

dmk_status conversation_wait(struct conversation *conversation, bool listens, int timeout_ms,
                             enum conversation_event *event, struct fault *fault)
{
    (void)fault;
    const DWORD wait_ms = (DWORD)(timeout_ms == NO_TIMEOUT ? LOOK_AT_OUTPUT_MS : timeout_ms);
    if (!listens) {
        Sleep(wait_ms);
    } else if (WaitForSingleObject(conversation->filled, wait_ms) == WAIT_OBJECT_0) {
        *event = INPUT_IS_READY;
        return DMK_OK;
    }
    *event = is_closed_pipe(conversation->output) ? OUTPUT_IS_CLOSED : NOTHING_YET;
    return DMK_OK;
}

bool conversation_read(struct conversation *conversation, char *bytes, size_t *size)
{
    *size = min_size(*size, conversation->end - conversation->start);
    if (conversation->end == 0) {
        return false;
    }
    memcpy(bytes, conversation->piece + conversation->start, *size);
    conversation->start += *size;
    if (conversation->start == conversation->end) {
        ResetEvent(conversation->filled);
        SetEvent(conversation->emptied);
    }
    return true;
}
