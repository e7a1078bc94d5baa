/* The thread that reads: it takes lines, and obeys each when its time has come. */
#include "protocols/responder.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>

enum {
    MOST_BACKLOG_BYTES = 1 << 20,
    LONGEST_ORDER_WORD = 32,
    PATIENCE_MS = 2 /* between looks at a search that something waits for */
};

/* Orders */

static const struct order *order_named(const struct engine_protocol *protocol, struct span word)
{
    const struct order *order = protocol->orders;
    while (order->word != NULL && !span_is(word, order->word)) {
        order++;
    }
    return order;
}

/* Finds the order in a line that is not empty, and leaves what follows its name. */
static const struct order *take_order(const struct engine_protocol *protocol, struct span *line)
{
    if (protocol->naming == BY_FIRST_LETTER) {
        return order_named(protocol, (struct span){line->start, 1});
    }
    struct span rest = *line;
    const struct order *order = order_named(protocol, span_take_word(&rest));
    while (order->word == NULL && protocol->naming == BY_FIRST_KNOWN_WORD && rest.length > 0) {
        order = order_named(protocol, span_take_word(&rest));
    }
    if (order->word != NULL) {
        *line = span_trim(rest);
    }
    return order;
}

static void obey(struct responder *responder, const struct order *order, struct span rest)
{
    struct fault fault;
    if (order->obey != NULL && order->obey(responder, rest, &fault) != DMK_OK) {
        responder_complain(responder, &fault.cause, &responder->out);
    }
    responder_send(responder, &responder->out);
}

static bool is_pondering(const struct responder *responder)
{
    return responder->thinking.is_running && atomic_load(&responder->thinking.signals.pondering);
}

static bool cuts_in(const struct responder *responder, const struct order *order)
{
    return order->timing == AT_ONCE || (order->timing == ENDS_PONDERING && is_pondering(responder));
}

/* The backlog */

static char terminator(const struct responder *responder)
{
    return responder->protocol->line_end == LINE_ENDS_IN_NUL ? '\0' : '\n';
}

static bool has_backlog(const struct responder *responder)
{
    return responder->backlog.lines.length > 0;
}

static bool is_backlog_full(const struct responder *responder)
{
    return responder->backlog.lines.length > MOST_BACKLOG_BYTES;
}

/* Obeys the line that has waited longest, unless it must wait on. */
static bool obey_oldest(struct responder *responder)
{
    struct backlog *backlog = &responder->backlog;
    if (!has_backlog(responder)) {
        return false;
    }
    struct span others = span_after(span_of_buffer(&backlog->lines), backlog->start);
    struct span line = span_take_until(&others, terminator(responder));
    const struct order *order = take_order(responder->protocol, &line);
    if (responder->thinking.is_running && !cuts_in(responder, order)) {
        return false;
    }
    backlog->start = backlog->lines.length - others.length;
    backlog->superseding -= order->timing == SUPERSEDES;
    obey(responder, order, line);
    if (others.length == 0) {
        buffer_clear(&backlog->lines);
        backlog->start = 0;
    }
    return true;
}

static void end_thinking(struct responder *responder)
{
    struct thinking *thinking = &responder->thinking;
    if (thinking->is_running) {
        atomic_store(&thinking->signals.stop, true);
        pthread_join(thinking->thread, NULL);
        thinking->is_running = false;
    }
}

/* Obeys all that no search holds up. `is_deaf` says that no stop can arrive. */
static void catch_up(struct responder *responder, bool is_deaf)
{
    const struct thinking *thinking = &responder->thinking;
    for (;;) {
        if (obey_oldest(responder)) {
            continue;
        }
        const bool is_endless = thinking->is_infinite || is_pondering(responder);
        const bool is_due = atomic_load(&thinking->has_answer) ||
                            (is_endless && (is_deaf || responder->backlog.superseding > 0));
        if (!thinking->is_running || !is_due) {
            return;
        }
        end_thinking(responder);
    }
}

void responder_stop(struct responder *responder)
{
    do {
        end_thinking(responder);
    } while (obey_oldest(responder));
}

void responder_abandon(struct responder *responder)
{
    atomic_store(&responder->thinking.is_abandoned, true);
    responder_stop(responder);
}

dmk_status obey_stop(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    responder_stop(responder);
    return DMK_OK;
}

dmk_status obey_quit(struct responder *responder, struct span rest, struct fault *fault)
{
    responder->has_quit = true;
    return obey_stop(responder, rest, fault);
}

dmk_status obey_ponder_hit(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    atomic_store(&responder->thinking.signals.pondering, false);
    return DMK_OK;
}

dmk_status obey_clear_hash(struct responder *responder, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    engine_forget(responder->engine);
    return DMK_OK;
}

/* Input */

/* Programs written for .NET often put one before their first command. */
static struct span without_byte_order_mark(struct span line)
{
    static const char mark[] = "\xEF\xBB\xBF";
    return span_starts_with(line, mark) ? span_trim(span_after(line, strlen(mark))) : line;
}

static dmk_status hear(struct responder *responder, struct span line, struct fault *fault)
{
    line = without_byte_order_mark(line);
    if (responder->is_in_long_line || line.length == 0) {
        responder->is_in_long_line = false;
        return DMK_OK;
    }
    catch_up(responder, false);
    struct span rest = line;
    const struct order *order = take_order(responder->protocol, &rest);
    if (!responder->thinking.is_running || cuts_in(responder, order)) {
        obey(responder, order, rest);
        return DMK_OK;
    }
    struct backlog *backlog = &responder->backlog;
    buffer_add_bytes(&backlog->lines, line.start, line.length);
    buffer_add_char(&backlog->lines, terminator(responder));
    backlog->superseding += order->timing == SUPERSEDES;
    return backlog->lines.failed ? fault_no_memory(fault) : DMK_OK;
}

/* Of a line that outgrows the reader only the first word is heard, so that its order is answered or
 * refused, but never obeyed in part. */
static dmk_status hear_long_line(struct responder *responder, struct fault *fault)
{
    struct line_reader *reader = &responder->reader;
    struct span start = line_reader_take_rest(reader);
    if (!responder->is_in_long_line) {
        if (start.length == 0) {
            return DMK_OK;
        }
        struct span word = span_take_word(&start);
        word.length = min_size(word.length, LONGEST_ORDER_WORD);
        TRY(hear(responder, word, fault));
    }
    /* A byte is put back, so that the end of the line cannot pass for a blank one. */
    reader->bytes[--reader->start] = '-';
    responder->is_in_long_line = true;
    return DMK_OK;
}

static dmk_status read_input(struct responder *responder, int input, bool *has_ended,
                             struct fault *fault)
{
    struct line_reader *reader = &responder->reader;
    const ssize_t count = line_reader_fill(reader, input);
    *has_ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    for (struct span line; !responder->has_quit && line_reader_take(reader, &line);) {
        TRY(hear(responder, line, fault));
    }
    if (*has_ended) {
        TRY(hear(responder, line_reader_take_rest(reader), fault));
        responder->has_quit |= responder->protocol->hangs_up;
    }
    return line_reader_is_full(reader) ? hear_long_line(responder, fault) : DMK_OK;
}

static dmk_status converse(struct responder *responder, int input, struct fault *fault)
{
    bool has_ended = false;
    while (!responder->has_quit && !ferror(responder->output)) {
        const bool is_deaf = has_ended || is_backlog_full(responder);
        catch_up(responder, is_deaf);
        if (has_ended && !responder->thinking.is_running) {
            break;
        }
        /* The output is watched so that no search outlasts the program that asked for it. */
        struct pollfd wanted[] = {{.fd = is_deaf ? -1 : input, .events = POLLIN},
                                  {.fd = fileno(responder->output)}};
        const int timeout_ms = is_deaf || has_backlog(responder) ? PATIENCE_MS : -1;
        if (poll(wanted, COUNT_OF(wanted), timeout_ms) < 0 && errno != EINTR) {
            return FAIL(fault, DMK_SYSTEM, "cannot wait for input: {0}", as_system_error(errno));
        }
        if (wanted[1].revents != 0) {
            break;
        }
        if (wanted[0].revents != 0) {
            TRY(read_input(responder, input, &has_ended, fault));
        }
    }
    return DMK_OK;
}

/* A life */

/* The table is made now, because clearing it could cost a first move all its time. */
static dmk_status open_responder(struct responder *responder, struct fault *fault)
{
    responder->own = calloc(1, responder->protocol->state_size);
    if (responder->own == NULL) {
        return fault_no_memory(fault);
    }
    TRY(engine_create(&responder->engine, fault));
    struct knobs *knobs = &responder->knobs;
    TRY(knobs_turn(knobs, responder->engine, KNOB_THREADS, knobs->values[KNOB_THREADS], fault));
    if (!responder->protocol->makes_table) {
        TRY(knobs_turn(knobs, responder->engine, KNOB_HASH, knobs->values[KNOB_HASH], fault));
    }
    return responder->protocol->open(responder, fault);
}

static void free_responder(struct responder *responder)
{
    end_thinking(responder);
    if (responder->own != NULL && responder->protocol->close != NULL) {
        responder->protocol->close(responder);
    }
    engine_destroy(responder->engine);
    record_free(&responder->record);
    buffer_free(&responder->out);
    buffer_free(&responder->thinking.text);
    buffer_free(&responder->backlog.lines);
    free(responder->own);
    free(responder);
}

dmk_status responder_run(const struct responder_setup *setup, int input, FILE *output,
                         struct fault *fault)
{
    struct responder *responder = calloc(1, sizeof *responder);
    if (responder == NULL) {
        return fault_no_memory(fault);
    }
    responder->protocol = setup->protocol;
    responder->reader.line_end = setup->protocol->line_end;
    responder->output = output;
    responder->knobs = setup->knobs;
    responder->seed = setup->seed;
    dmk_status status = open_responder(responder, fault);
    if (status == DMK_OK) {
        status = converse(responder, input, fault);
    }
    free_responder(responder);
    return status;
}
