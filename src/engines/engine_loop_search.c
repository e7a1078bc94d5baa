/* The thread that thinks, and the output that it shares with the one that reads. */
#include "base/language.h"
#include "base/random.h"
#include "base/timer.h"
#include "engines/engine_loop.h"

enum {
    /* Against a clock, the lines of the first iterations would cost a GUI more than the move. */
    QUIET_START_MS = 100,
    /* A stall now and then takes far longer than the usual overhead, and must not lose the game. */
    OVERHEADS_IN_RESERVE = 30
};

void engine_loop_write_error(const struct engine_loop *loop, const struct message *cause,
                             struct buffer *out)
{
    loop->protocol->write_error(span_of(message_words(cause, NULL).text), out);
}

/* One `fwrite` is atomic among threads. The reading thread finds a failure with `ferror`. */
void engine_loop_send(struct engine_loop *loop, struct buffer *text)
{
    if (text->failed) {
        const struct message cause = MESSAGE("out of memory");
        buffer_clear(text);
        engine_loop_write_error(loop, &cause, text);
    }
    if (text->length > 0 && fwrite(text->bytes, text->length, 1, loop->output) == 1) {
        fflush(loop->output);
    }
    buffer_clear(text);
}

void engine_loop_new_game(struct engine_loop *loop)
{
    engine_forget(loop->engine);
    loop->seed = random_derive(loop->seed, 1);
}

dmk_status engine_loop_set_start(struct engine_loop *loop, const struct settings *settings,
                                 struct fault *fault)
{
    struct position start;
    loop->has_position = false;
    TRY(position_start(&start, settings, fault));
    TRY(record_start(&loop->record, &start, fault));
    loop->has_position = true;
    return DMK_OK;
}

static void give_up(const struct engine_loop *loop, const struct fault *fault,
                    struct buffer *answer)
{
    engine_loop_write_error(loop, &fault->cause, answer);
    if (loop->protocol->no_move != NULL) {
        buffer_add(answer, loop->protocol->no_move);
    }
}

/* Even a search that has failed may answer only when it is asked to. */
static void wait_for_release(struct thinking *thinking)
{
    while (!atomic_load(&thinking->signals.stop) &&
           (thinking->is_infinite || atomic_load(&thinking->signals.pondering))) {
        timer_sleep_ms(1);
    }
}

static void *think_and_answer(void *argument)
{
    struct engine_loop *loop = argument;
    struct thinking *thinking = &loop->thinking;
    struct fault fault;
    if (thinking->think(loop, &thinking->text, &fault) != DMK_OK) {
        give_up(loop, &fault, &thinking->text);
    }
    wait_for_release(thinking);
    /* Set first, so that a command which the answer prompts never goes to the backlog. */
    atomic_store(&thinking->has_answer, true);
    if (!atomic_load(&thinking->is_abandoned)) {
        engine_loop_send(loop, &thinking->text);
    }
    return NULL;
}

void engine_loop_think(struct engine_loop *loop, think_function *think, enum thinking_mode mode)
{
    struct thinking *thinking = &loop->thinking;
    engine_loop_send(loop, &loop->out);
    buffer_clear(&thinking->text);
    thinking->think = think;
    thinking->is_infinite = mode == THINK_UNTIL_STOPPED;
    atomic_store(&thinking->signals.pondering, mode == THINK_ON_THEIR_TIME);
    atomic_store(&thinking->signals.stop, false);
    atomic_store(&thinking->has_answer, false);
    atomic_store(&thinking->is_abandoned, false);
    struct fault fault;
    thinking->is_running =
        thread_start(&thinking->thread, think_and_answer, loop, &fault) == DMK_OK;
    if (!thinking->is_running) {
        give_up(loop, &fault, &loop->out);
    }
}

static void send_report(struct engine_loop *loop, const struct report *report)
{
    struct thinking *thinking = &loop->thinking;
    if (loop->protocol->write_report != NULL && report->nodes != thinking->reported_nodes) {
        thinking->reported_nodes = report->nodes;
        loop->protocol->write_report(record_position(&loop->record), report, &thinking->text);
        engine_loop_send(loop, &thinking->text);
    }
}

static void hear_report(const struct report *report, void *context)
{
    struct engine_loop *loop = context;
    if (report->elapsed_ms >= loop->thinking.quiet_ms) {
        send_report(loop, report);
    }
}

static void allow_for_delays(struct limits *limits, int overhead_ms)
{
    limits->overhead_ms += overhead_ms;
    limits->time_left_ms -=
        min_int64(OVERHEADS_IN_RESERVE * limits->overhead_ms, limits->time_left_ms * 3 / 4);
}

dmk_status engine_loop_search(struct engine_loop *loop, struct search_request request,
                              struct report *report, struct fault *fault)
{
    if (!loop->has_position) {
        return FAIL(fault, DMK_BAD_POSITION, "there is no legal position to search");
    }
    request.position = record_position(&loop->record);
    request.history = record_history(&loop->record);
    allow_for_delays(&request.limits, loop->engine_options.values[ENGINE_OPTION_OVERHEAD]);
    request.limits.infinite = loop->thinking.is_infinite;
    request.level = loop->engine_options.values[ENGINE_OPTION_LEVEL];
    request.seed = loop->seed;
    request.signals = &loop->thinking.signals;
    request.on_report = hear_report;
    request.context = loop;
    loop->thinking.reported_nodes = UINT64_MAX;
    loop->thinking.quiet_ms = request.limits.time_left_ms > 0 ? QUIET_START_MS : 0;
    TRY(engine_search(loop->engine, &request, report, fault));
    send_report(loop, report);
    return DMK_OK;
}

struct move engine_loop_expected_reply(const struct engine_loop *loop, const struct report *report,
                                       struct position *position)
{
    const struct line *line = &report->lines[0].line;
    *position = *record_position(&loop->record);
    position_play(position, line->moves[0]);
    return line->length > 1 && !move_is_null(line->moves[1]) ? line->moves[1] : NO_MOVE;
}
