#include "protocols/io/channel.h"

#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/timer.h"
#include "base/utf8.h"
#include "protocols/io/command_words.h"

/* More than this between two questions is a flood. A long analysis earns more as time passes. */
enum { FLOOD_BYTES = 16 << 20, FLOOD_BYTES_PER_MS = 1 << 10 };

static void begin(struct channel *channel, enum line_end line_end)
{
    line_reader_take_rest(&channel->lines);
    line_reader_take_rest(&channel->errors);
    channel->lines.line_end = line_end;
    channel->errors_ended = channel->kind == CHANNEL_TO_SOCKET;
    channel->last_error[0] = '\0';
    channel->asked_ms = timer_now_ms();
    channel->heard_bytes = 0;
}

dmk_status channel_run(struct channel *channel, struct span command, struct fault *fault)
{
    struct command_words split = {0};
    dmk_status status = command_words_split(&split, command, fault);
    if (status == DMK_OK) {
        status = process_start(&channel->process, split.words, fault);
    }
    command_words_free(&split);
    TRY(status);
    channel->kind = CHANNEL_TO_PROCESS;
    begin(channel, LINE_ENDS_IN_NEWLINE);
    return DMK_OK;
}

void channel_adopt_socket(struct channel *channel, int socket)
{
    channel->kind = CHANNEL_TO_SOCKET;
    channel->socket = socket;
    begin(channel, LINE_ENDS_IN_NUL);
}

/* A log only helps to find faults, so a failure to write it is not one. */
static void log_lines(const struct channel *channel, char direction, struct span text)
{
    struct buffer entry = {0};
    while (channel->log != NULL && text.length > 0) {
        const struct span line =
            span_take_until(&text, channel->kind == CHANNEL_TO_SOCKET ? '\0' : '\n');
        buffer_clear(&entry);
        utf8_add_printable(&entry, line.start, line.length);
        fprintf(channel->log, "%c %s\n", direction, buffer_text(&entry));
        fflush(channel->log);
    }
    buffer_free(&entry);
}

static int time_until(int64_t deadline_ms)
{
    return (int)min_int64(max_int64(deadline_ms - timer_now_ms(), 0), INT32_MAX);
}

/* Standard error */

static void note_error(struct channel *channel, struct span line)
{
    if (line.length > 0) {
        struct buffer kept = buffer_over(channel->last_error, sizeof channel->last_error);
        buffer_add_bytes(&kept, line.start, line.length);
        log_lines(channel, '!', line);
    }
}

/* Calls `read` once, and returns its result. */
static ssize_t read_into(struct channel *channel, struct line_reader *reader, int descriptor)
{
    size_t size = 0;
    char *room = line_reader_make_room(reader, &size);
    const ssize_t count = read(descriptor, room, size);
    if (count > 0) {
        line_reader_fill(reader, (size_t)count);
        channel->heard_bytes += count;
    }
    return count;
}

static void read_errors(struct channel *channel)
{
    const ssize_t count = read_into(channel, &channel->errors, channel->process.errors);
    channel->errors_ended = count == 0;
    for (struct span line; line_reader_take(&channel->errors, &line);) {
        note_error(channel, line);
    }
    if (channel->errors_ended || line_reader_is_full(&channel->errors)) {
        note_error(channel, line_reader_take_rest(&channel->errors));
    }
}

/* The end */

/* Waits for the child's last words, which it has finished once it has exited. */
static void hear_out(struct channel *channel, int64_t deadline_ms)
{
    struct pollfd wanted = {.fd = channel->process.errors, .events = POLLIN};
    while (!channel->errors_ended && timer_now_ms() < deadline_ms) {
        if (poll(&wanted, 1, time_until(deadline_ms)) > 0) {
            read_errors(channel);
        }
    }
}

static struct process_fate end_process(struct channel *channel, int64_t grace_ms)
{
    const int64_t deadline_ms = timer_now_ms() + grace_ms;
    process_close_input(&channel->process);
    hear_out(channel, deadline_ms);
    channel->kind = CHANNEL_CLOSED;
    return process_end(&channel->process, time_until(deadline_ms));
}

void channel_close(struct channel *channel, int64_t grace_ms)
{
    if (channel->kind == CHANNEL_TO_PROCESS) {
        end_process(channel, grace_ms);
    } else if (channel->kind == CHANNEL_TO_SOCKET) {
        close(channel->socket);
    }
    channel->kind = CHANNEL_CLOSED;
}

static struct message describe_fate(struct process_fate fate)
{
    if (fate.how == PROCESS_KILLED_BY_US) {
        return MESSAGE("it closed its output");
    }
    return fate.how == PROCESS_CRASHED
               ? MESSAGE("it crashed with signal {0}", as_number(fate.number))
               : MESSAGE("it exited with status {0}", as_number(fate.number));
}

static dmk_status explain_end(struct channel *channel, struct fault *fault)
{
    enum { LAST_WORDS_MS = 200 };
    if (channel->kind == CHANNEL_TO_SOCKET) {
        return FAIL(fault, DMK_REFUSED, "it closed the connection");
    }
    const struct message how = describe_fate(end_process(channel, LAST_WORDS_MS));
    if (channel->last_error[0] == '\0') {
        return FAIL(fault, DMK_REFUSED, "{0}", as_message(&how));
    }
    return FAIL(fault, DMK_REFUSED, "{0}, after saying: {1}", as_message(&how),
                as_text(channel->last_error));
}

/* Talking */

dmk_status channel_send(struct channel *channel, struct span text, int64_t deadline_ms,
                        struct fault *fault)
{
    const bool to_socket = channel->kind == CHANNEL_TO_SOCKET;
    struct pollfd wanted = {.fd = to_socket ? channel->socket : channel->process.input,
                            .events = POLLOUT};
    log_lines(channel, '>', text);
    channel->asked_ms = timer_now_ms();
    channel->heard_bytes = 0;
    while (text.length > 0) {
        const ssize_t count = to_socket ? send(wanted.fd, text.start, text.length, MSG_NOSIGNAL)
                                        : write(wanted.fd, text.start, text.length);
        if (count >= 0) {
            text = span_after(text, (size_t)count);
        } else if (errno != EAGAIN && errno != EINTR) {
            return explain_end(channel, fault);
        } else if (poll(&wanted, 1, time_until(deadline_ms)) == 0) {
            return FAIL(fault, DMK_REFUSED, "it does not read its input");
        }
    }
    return DMK_OK;
}

static bool is_flooded(const struct channel *channel)
{
    const int64_t earned = (timer_now_ms() - channel->asked_ms) * FLOOD_BYTES_PER_MS;
    return line_reader_is_full(&channel->lines) || channel->heard_bytes > FLOOD_BYTES + earned;
}

/* Reads what comes by the deadline. False at the end of the output. */
static bool read_some(struct channel *channel, int64_t deadline_ms)
{
    const bool to_socket = channel->kind == CHANNEL_TO_SOCKET;
    struct pollfd wanted[] = {
        {.fd = to_socket ? channel->socket : channel->process.output, .events = POLLIN},
        {.fd = channel->errors_ended ? -1 : channel->process.errors, .events = POLLIN},
    };
    if (poll(wanted, COUNT_OF(wanted), time_until(deadline_ms)) <= 0) {
        return true;
    }
    if (wanted[1].revents != 0) {
        read_errors(channel);
    }
    if (wanted[0].revents == 0) {
        return true;
    }
    const ssize_t count = read_into(channel, &channel->lines, wanted[0].fd);
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

dmk_status channel_receive(struct channel *channel, int64_t deadline_ms, struct span *line,
                           struct fault *fault)
{
    /* It looks once even if the deadline has passed, since the delay may have been ours. */
    for (bool looked = false; !line_reader_take(&channel->lines, line); looked = true) {
        if (is_flooded(channel)) {
            return FAIL(fault, DMK_REFUSED, "it flooded its output");
        }
        if (looked && timer_now_ms() >= deadline_ms) {
            *line = span_of("");
            return DMK_OK;
        }
        if (!read_some(channel, deadline_ms)) {
            return explain_end(channel, fault);
        }
    }
    log_lines(channel, '<', *line);
    return DMK_OK;
}
