/* The thread that reads: it takes lines, and obeys each when its time has come. */
#include "engines/engine_loop.h"

#include <stdlib.h>

#include "streams/conversation.h"

enum {
    MOST_BACKLOG_BYTES = 1 << 20,
    LONGEST_ORDER_WORD = 32,
    PATIENCE_MS = 2 /* between looks at a search that something waits for */
};

/* Commands */

static const struct protocol_command *command_named(const struct engine_protocol *protocol,
                                                    struct span word)
{
    const struct protocol_command *command = protocol->commands;
    while (command->word != NULL && !span_is(word, command->word)) {
        command++;
    }
    return command;
}

/* Finds the command in a line that is not empty, and leaves what follows its name. */
static const struct protocol_command *take_command(const struct engine_protocol *protocol,
                                                   struct span *line)
{
    if (protocol->naming == BY_FIRST_LETTER) {
        return command_named(protocol, (struct span){line->start, 1});
    }
    struct span rest = *line;
    const struct protocol_command *command = command_named(protocol, span_take_word(&rest));
    while (command->word == NULL && protocol->naming == BY_FIRST_KNOWN_WORD && rest.length > 0) {
        command = command_named(protocol, span_take_word(&rest));
    }
    if (command->word != NULL) {
        *line = span_trim(rest);
    }
    return command;
}

static void handle(struct engine_loop *loop, const struct protocol_command *command,
                   struct span rest)
{
    struct fault fault;
    if (command->handle != NULL && command->handle(loop, rest, &fault) != DMK_OK) {
        engine_loop_write_error(loop, &fault.cause, &loop->out);
    }
    engine_loop_send(loop, &loop->out);
}

static bool is_pondering(const struct engine_loop *loop)
{
    return loop->thinking.is_running && atomic_load(&loop->thinking.signals.pondering);
}

static bool cuts_in(const struct engine_loop *loop, const struct protocol_command *command)
{
    return command->timing == AT_ONCE || (command->timing == ENDS_PONDERING && is_pondering(loop));
}

/* The backlog */

static char terminator(const struct engine_loop *loop)
{
    return loop->protocol->line_end == LINE_ENDS_IN_NUL ? '\0' : '\n';
}

static bool has_backlog(const struct engine_loop *loop)
{
    return loop->backlog.lines.length > 0;
}

static bool is_backlog_full(const struct engine_loop *loop)
{
    return loop->backlog.lines.length > MOST_BACKLOG_BYTES;
}

/* Obeys the line that has waited longest, unless it must wait on. */
static bool handle_oldest(struct engine_loop *loop)
{
    struct backlog *backlog = &loop->backlog;
    if (!has_backlog(loop)) {
        return false;
    }
    struct span others = span_after(span_of_buffer(&backlog->lines), backlog->start);
    struct span line = span_take_until(&others, terminator(loop));
    const struct protocol_command *command = take_command(loop->protocol, &line);
    if (loop->thinking.is_running && !cuts_in(loop, command)) {
        return false;
    }
    backlog->start = backlog->lines.length - others.length;
    backlog->superseding -= command->timing == SUPERSEDES;
    handle(loop, command, line);
    if (others.length == 0) {
        buffer_clear(&backlog->lines);
        backlog->start = 0;
    }
    return true;
}

static void end_thinking(struct engine_loop *loop)
{
    struct thinking *thinking = &loop->thinking;
    if (thinking->is_running) {
        atomic_store(&thinking->signals.stop, true);
        thread_join(thinking->thread);
        thinking->is_running = false;
    }
}

/* Obeys all that no search holds up. `is_deaf` says that no stop can arrive. */
static void catch_up(struct engine_loop *loop, bool is_deaf)
{
    const struct thinking *thinking = &loop->thinking;
    for (;;) {
        if (handle_oldest(loop)) {
            continue;
        }
        const bool is_endless = thinking->is_infinite || is_pondering(loop);
        const bool is_due = atomic_load(&thinking->has_answer) ||
                            (is_endless && (is_deaf || loop->backlog.superseding > 0));
        if (!thinking->is_running || !is_due) {
            return;
        }
        end_thinking(loop);
    }
}

static void stop_searches(struct engine_loop *loop)
{
    do {
        end_thinking(loop);
    } while (handle_oldest(loop));
}

void engine_loop_abandon(struct engine_loop *loop)
{
    atomic_store(&loop->thinking.is_abandoned, true);
    stop_searches(loop);
}

dmk_status handle_stop(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    stop_searches(loop);
    return DMK_OK;
}

dmk_status handle_quit(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    loop->has_quit = true;
    return handle_stop(loop, rest, fault);
}

dmk_status handle_ponder_hit(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    atomic_store(&loop->thinking.signals.pondering, false);
    return DMK_OK;
}

dmk_status handle_clear_hash(struct engine_loop *loop, struct span rest, struct fault *fault)
{
    (void)rest, (void)fault;
    engine_forget(loop->engine);
    return DMK_OK;
}

/* Input */

/* Programs written for .NET often put one before their first command. */
static struct span without_byte_order_mark(struct span line)
{
    static const char mark[] = "\xEF\xBB\xBF";
    return span_starts_with(line, mark) ? span_trim(span_after(line, strlen(mark))) : line;
}

static dmk_status hear(struct engine_loop *loop, struct span line, struct fault *fault)
{
    line = without_byte_order_mark(line);
    if (loop->is_in_long_line || line.length == 0) {
        loop->is_in_long_line = false;
        return DMK_OK;
    }
    catch_up(loop, false);
    struct span rest = line;
    const struct protocol_command *command = take_command(loop->protocol, &rest);
    if (!loop->thinking.is_running || cuts_in(loop, command)) {
        handle(loop, command, rest);
        return DMK_OK;
    }
    struct backlog *backlog = &loop->backlog;
    buffer_add_bytes(&backlog->lines, line.start, line.length);
    buffer_add_char(&backlog->lines, terminator(loop));
    backlog->superseding += command->timing == SUPERSEDES;
    return backlog->lines.failed ? fault_no_memory(fault) : DMK_OK;
}

/* Of a line that outgrows the reader only the first word is heard, so that its command is answered
 * or refused, but never handled in part. */
static dmk_status hear_long_line(struct engine_loop *loop, struct fault *fault)
{
    struct line_reader *reader = &loop->reader;
    struct span start = line_reader_take_rest(reader);
    if (!loop->is_in_long_line) {
        if (start.length == 0) {
            return DMK_OK;
        }
        struct span word = span_take_word(&start);
        word.length = min_size(word.length, LONGEST_ORDER_WORD);
        TRY(hear(loop, word, fault));
    }
    /* A byte is put back, so that the end of the line cannot pass for a blank one. */
    reader->bytes[--reader->start] = '-';
    loop->is_in_long_line = true;
    return DMK_OK;
}

static dmk_status read_input(struct engine_loop *loop, struct conversation *conversation,
                             bool *has_ended, struct fault *fault)
{
    struct line_reader *reader = &loop->reader;
    size_t count = 0;
    char *room = line_reader_make_room(reader, &count);
    *has_ended = !conversation_read(conversation, room, &count);
    line_reader_fill(reader, count);
    for (struct span line; !loop->has_quit && line_reader_take(reader, &line);) {
        TRY(hear(loop, line, fault));
    }
    if (*has_ended) {
        TRY(hear(loop, line_reader_take_rest(reader), fault));
        loop->has_quit |= loop->protocol->hangs_up;
    }
    return line_reader_is_full(reader) ? hear_long_line(loop, fault) : DMK_OK;
}

static dmk_status converse(struct engine_loop *loop, struct conversation *conversation,
                           struct fault *fault)
{
    bool has_ended = false;
    while (!loop->has_quit && !ferror(loop->output)) {
        const bool is_deaf = has_ended || is_backlog_full(loop);
        catch_up(loop, is_deaf);
        if (has_ended && !loop->thinking.is_running) {
            break;
        }
        const int timeout_ms = is_deaf || has_backlog(loop) ? PATIENCE_MS : NO_TIMEOUT;
        enum conversation_event event;
        TRY(conversation_wait(conversation, !is_deaf, timeout_ms, &event, fault));
        /* No search may outlast the program that asked for it. */
        if (event == OUTPUT_IS_CLOSED) {
            break;
        }
        if (event == INPUT_IS_READY) {
            TRY(read_input(loop, conversation, &has_ended, fault));
        }
    }
    return DMK_OK;
}

/* A life */

/* The table is made now, because clearing it could cost a first move all its time. */
static dmk_status open_loop(struct engine_loop *loop, struct fault *fault)
{
    loop->own = calloc(1, loop->protocol->state_size);
    if (loop->own == NULL) {
        return fault_no_memory(fault);
    }
    TRY(engine_create(&loop->engine, fault));
    struct engine_options *engine_options = &loop->engine_options;
    TRY(engine_options_set(engine_options, loop->engine, ENGINE_OPTION_THREADS,
                           engine_options->values[ENGINE_OPTION_THREADS], fault));
    if (!loop->protocol->makes_table) {
        TRY(engine_options_set(engine_options, loop->engine, ENGINE_OPTION_HASH,
                               engine_options->values[ENGINE_OPTION_HASH], fault));
    }
    return loop->protocol->open(loop, fault);
}

static void free_loop(struct engine_loop *loop)
{
    end_thinking(loop);
    if (loop->own != NULL && loop->protocol->close != NULL) {
        loop->protocol->close(loop);
    }
    engine_destroy(loop->engine);
    record_free(&loop->record);
    buffer_free(&loop->out);
    buffer_free(&loop->thinking.text);
    buffer_free(&loop->backlog.lines);
    free(loop->own);
    free(loop);
}

dmk_status engine_loop_run(const struct engine_loop_setup *setup, int input, FILE *output,
                           struct fault *fault)
{
    struct engine_loop *loop = calloc(1, sizeof *loop);
    if (loop == NULL) {
        return fault_no_memory(fault);
    }
    loop->protocol = setup->protocol;
    loop->reader.line_end = setup->protocol->line_end;
    loop->output = output;
    loop->engine_options = setup->engine_options;
    loop->seed = setup->seed;
    struct conversation *conversation = NULL;
    dmk_status status = conversation_open(&conversation, input, output, fault);
    if (status == DMK_OK) {
        status = open_loop(loop, fault);
    }
    if (status == DMK_OK) {
        status = converse(loop, conversation, fault);
    }
    free_loop(loop);
    conversation_close(conversation);
    return status;
}
