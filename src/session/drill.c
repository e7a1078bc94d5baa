#include "session/drill.h"

#include "coach/review/analyst_pool.h"

typedef dmk_status step_work(struct job *job, struct fault *fault);

struct attempt drill_session_attempt(const struct drill_session *session)
{
    const struct drill *drill = &session->drill;
    const struct record *record = &drill->record;
    struct attempt attempt = {.slips = drill->slips, .hints = drill->hints};
    struct buffer out = buffer_over(attempt.answers, sizeof attempt.answers);
    for (int ply = drill_first_answer_ply(drill); ply < record->ply; ply += 2) {
        buffer_add(&out, out.length > 0 ? " " : "");
        buffer_add(&out, position_move_text(&record->positions[ply], record_move(record, ply),
                                            NOTATION_CANONICAL)
                             .text);
    }
    return attempt;
}

/* Posing a puzzle */

static dmk_status restart(struct drill_session *session, struct fault *fault)
{
    TRY(drill_start(&session->drill, &session->stored.puzzle, fault));
    session->drill.slips = max_int(session->attempt.slips, session->stored.attempt.slips);
    session->drill.hints = max_int(session->attempt.hints, session->stored.attempt.hints);
    session->spacing = session->stored.spacing;
    session->has_ended = false;
    return DMK_OK;
}

static dmk_status load(struct job *job, struct fault *fault)
{
    struct drill_session *session = job->context;
    struct stored_puzzle *stored = &session->stored;
    struct store *store = NULL;
    session->has_ended = true;
    TRY(job_store(job, &store, fault));
    TRY(session->command == DRILL_NEXT
            ? store_next_drill(store, &session->filter, session->now, stored, fault)
            : store_load_drill(store, session->wanted_id, session->now, stored, fault));
    session->attempt = session->has_own_attempt ? session->attempt : stored->attempt;
    return stored->id != 0 ? restart(session, fault) : DMK_OK;
}

/* The same answers always get the same replies. */
static dmk_status answer_again(const struct analyst *analyst, void *context, struct fault *fault)
{
    struct drill_session *session = context;
    struct drill *drill = &session->drill;
    for (struct span rest = span_trim(span_of(session->attempt.answers)); rest.length > 0;) {
        const struct span text = span_take_word(&rest);
        struct move move;
        TRY(position_read_move(record_position(&drill->record), text, NULL, &move, fault));
        TRY(drill_answer(drill, analyst, move, &session->feedback, fault));
        if (session->feedback.kind == FEEDBACK_SOLVED) {
            return FAIL(fault, DMK_GAME_OVER, "this drill is over");
        }
        if (session->feedback.kind != FEEDBACK_RIGHT) {
            return FAIL(fault, DMK_BAD_ARGUMENT, "{0} is not an answer that was accepted",
                        as_span(text));
        }
    }
    return DMK_OK;
}

static dmk_status replay(struct job *job, struct fault *fault)
{
    struct drill_session *session = job->context;
    const dmk_status status = with_analyst(&job->signals, answer_again, session, fault);
    /* Another release's engine may have accepted what this one does not. */
    return status != DMK_OK && !session->has_own_attempt ? restart(session, fault) : status;
}

/* Answering it */

static dmk_status judge_with(const struct analyst *analyst, void *context, struct fault *fault)
{
    struct drill_session *session = context;
    return drill_answer(&session->drill, analyst, session->answer, &session->feedback, fault);
}

static dmk_status judge(struct job *job, struct fault *fault)
{
    return with_analyst(&job->signals, judge_with, job->context, fault);
}

/* The commands that need no search. As a job, they do nothing if the host refuses them. */
static dmk_status carry_out(struct job *job, struct fault *fault)
{
    struct drill_session *session = job->context;
    TRY(session->command == DRILL_HINT ? drill_hint(&session->drill, &session->hint, fault)
                                       : DMK_OK);
    return session->command == DRILL_GIVE_UP ? drill_give_up(&session->drill, fault) : DMK_OK;
}

static dmk_status save(struct job *job, struct fault *fault)
{
    struct drill_session *session = job->context;
    const struct attempt attempt = drill_session_attempt(session);
    const int64_t id = session->stored.id;
    struct store *store = NULL;
    TRY(job_store(job, &store, fault));
    if (!session->has_ended) {
        return store_save_attempt(store, id, &attempt, session->now, fault);
    }
    return store_end_attempt(store, id, &attempt, session->result, session->now, &session->result,
                             &session->spacing, fault);
}

/* From one step to the next */

static void on_step_done(struct job *job);

static dmk_status begin_step(struct drill_session *session, step_work *work, struct fault *fault)
{
    const enum job_kind kind = work == replay || work == judge ? JOB_COACH : JOB_TASK;
    if (work == save) {
        session->has_ended = session->drill.is_over || session->command == DRILL_SKIP;
        session->result = drill_result(&session->drill);
    }
    session->now = host_calendar_s(session->host);
    return job_start(&session->job, session->host,
                     &(struct job){kind, work, on_step_done, .context = session}, fault);
}

static step_work *step_after(const struct drill_session *session, step_work *last)
{
    if (last == load) {
        return session->stored.id != 0 && session->attempt.answers[0] != '\0' ? replay : NULL;
    }
    const bool counts =
        last == carry_out || (last == judge && session->feedback.kind != FEEDBACK_ALMOST);
    return counts ? save : NULL;
}

static void on_step_done(struct job *job)
{
    struct drill_session *session = job->context;
    step_work *step = job->work;
    dmk_status status = job->status;
    session->fault = job->fault;
    if (status == DMK_OK && step_after(session, step) != NULL) {
        step = step_after(session, step);
        status = begin_step(session, step, &session->fault);
        if (status == DMK_OK) {
            return;
        }
    }
    /* A puzzle that is half posed must not be answered. */
    if (status != DMK_OK && (step == load || step == replay)) {
        session->stored.id = 0;
        session->has_ended = true;
    }
    session->status = step == save ? DMK_OK : status;
    session->saving = step == save ? status : DMK_OK;
    if (step == save && session->has_ended) {
        session->tried += session->result != DRILL_SKIPPED;
        session->solved += session->result == DRILL_SOLVED;
    }
    if (session->on_done != NULL) {
        session->on_done(session->context);
    }
}

/* Commands */

dmk_status drill_session_next(struct drill_session *session, const struct drill_filter *filter,
                              struct fault *fault)
{
    TRY(job_check_idle(&session->job, fault));
    session->command = DRILL_NEXT;
    session->filter = *filter;
    session->has_own_attempt = false;
    return begin_step(session, load, fault);
}

dmk_status drill_session_open(struct drill_session *session, int64_t id,
                              const struct attempt *known, struct fault *fault)
{
    TRY(job_check_idle(&session->job, fault));
    session->command = DRILL_OPEN;
    session->wanted_id = id;
    session->has_own_attempt = known != NULL;
    session->attempt = known != NULL ? *known : (struct attempt){0};
    return begin_step(session, load, fault);
}

dmk_status drill_session_act(struct drill_session *session, enum drill_command command,
                             struct move answer, struct fault *fault)
{
    TRY(job_check_idle(&session->job, fault));
    if (session->stored.id == 0 || session->has_ended) {
        return FAIL(fault, DMK_GAME_OVER, "this drill is over");
    }
    session->command = command;
    session->answer = answer;
    return begin_step(session, command == DRILL_ANSWER ? judge : carry_out, fault);
}

void drill_session_free(struct drill_session *session)
{
    job_cancel(&session->job);
    drill_free(&session->drill);
}
