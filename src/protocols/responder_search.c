/* The thread that thinks, and the output that it shares with the one that reads. */
#include "base/language.h"
#include "base/random.h"
#include "base/thread.h"
#include "base/timer.h"
#include "protocols/responder.h"

enum {
    /* Against a clock, the lines of the first iterations would cost a GUI more than the move. */
    QUIET_START_MS = 100,
    /* A stall now and then takes far longer than the usual overhead, and must not lose the game. */
    OVERHEADS_IN_RESERVE = 30
};

void responder_complain(const struct responder *responder, const struct message *cause,
                        struct buffer *out)
{
    responder->protocol->write_complaint(span_of(message_words(cause, NULL).text), out);
}

/* One `fwrite` is atomic among threads. The reading thread finds a failure with `ferror`. */
void responder_send(struct responder *responder, struct buffer *text)
{
    if (text->failed) {
        const struct message cause = MESSAGE("out of memory");
        buffer_clear(text);
        responder_complain(responder, &cause, text);
    }
    if (text->length > 0 && fwrite(text->bytes, text->length, 1, responder->output) == 1) {
        fflush(responder->output);
    }
    buffer_clear(text);
}

void responder_new_game(struct responder *responder)
{
    engine_forget(responder->engine);
    responder->seed = random_derive(responder->seed, 1);
}

dmk_status responder_set_start(struct responder *responder, const struct settings *settings,
                               struct fault *fault)
{
    struct position start;
    responder->has_position = false;
    TRY(position_start(&start, settings, fault));
    TRY(record_start(&responder->record, &start, fault));
    responder->has_position = true;
    return DMK_OK;
}

static void give_up(const struct responder *responder, const struct fault *fault,
                    struct buffer *answer)
{
    responder_complain(responder, &fault->cause, answer);
    if (responder->protocol->no_move != NULL) {
        buffer_add(answer, responder->protocol->no_move);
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
    struct responder *responder = argument;
    struct thinking *thinking = &responder->thinking;
    struct fault fault;
    if (thinking->think(responder, &thinking->text, &fault) != DMK_OK) {
        give_up(responder, &fault, &thinking->text);
    }
    wait_for_release(thinking);
    /* Set first, so that an order which the answer prompts never goes to the backlog. */
    atomic_store(&thinking->has_answer, true);
    if (!atomic_load(&thinking->is_abandoned)) {
        responder_send(responder, &thinking->text);
    }
    return NULL;
}

void responder_think(struct responder *responder, thought *think, enum thinking_mode mode)
{
    struct thinking *thinking = &responder->thinking;
    responder_send(responder, &responder->out);
    buffer_clear(&thinking->text);
    thinking->think = think;
    thinking->is_infinite = mode == THINK_UNTIL_STOPPED;
    atomic_store(&thinking->signals.pondering, mode == THINK_ON_THEIR_TIME);
    atomic_store(&thinking->signals.stop, false);
    atomic_store(&thinking->has_answer, false);
    atomic_store(&thinking->is_abandoned, false);
    struct fault fault;
    thinking->is_running =
        thread_start(&thinking->thread, think_and_answer, responder, &fault) == DMK_OK;
    if (!thinking->is_running) {
        give_up(responder, &fault, &responder->out);
    }
}

static void send_report(struct responder *responder, const struct report *report)
{
    struct thinking *thinking = &responder->thinking;
    if (responder->protocol->write_report != NULL && report->nodes != thinking->reported_nodes) {
        thinking->reported_nodes = report->nodes;
        responder->protocol->write_report(record_position(&responder->record), report,
                                          &thinking->text);
        responder_send(responder, &thinking->text);
    }
}

static void hear_report(const struct report *report, void *context)
{
    struct responder *responder = context;
    if (report->elapsed_ms >= responder->thinking.quiet_ms) {
        send_report(responder, report);
    }
}

static void allow_for_delays(struct limits *limits, int overhead_ms)
{
    limits->overhead_ms += overhead_ms;
    limits->time_left_ms -=
        min_int64(OVERHEADS_IN_RESERVE * limits->overhead_ms, limits->time_left_ms * 3 / 4);
}

dmk_status responder_search(struct responder *responder, struct search_request request,
                            struct report *report, struct fault *fault)
{
    if (!responder->has_position) {
        return FAIL(fault, DMK_BAD_POSITION, "there is no legal position to search");
    }
    request.position = record_position(&responder->record);
    request.history = record_history(&responder->record);
    allow_for_delays(&request.limits, responder->knobs.values[KNOB_OVERHEAD]);
    request.limits.infinite = responder->thinking.is_infinite;
    request.level = responder->knobs.values[KNOB_LEVEL];
    request.seed = responder->seed;
    request.signals = &responder->thinking.signals;
    request.on_report = hear_report;
    request.context = responder;
    responder->thinking.reported_nodes = UINT64_MAX;
    responder->thinking.quiet_ms = request.limits.time_left_ms > 0 ? QUIET_START_MS : 0;
    TRY(engine_search(responder->engine, &request, report, fault));
    send_report(responder, report);
    return DMK_OK;
}

struct move responder_expected_reply(const struct responder *responder, const struct report *report,
                                     struct position *position)
{
    const struct line *line = &report->lines[0].line;
    *position = *record_position(&responder->record);
    position_play(position, line->moves[0]);
    return line->length > 1 && !move_is_null(line->moves[1]) ? line->moves[1] : NO_MOVE;
}
