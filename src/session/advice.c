#include "session/advice.h"

#include "coach/review/analyst_pool.h"

dmk_status advice_check(const struct game_session *session, enum role role, struct fault *fault)
{
    if (game_session_has_guest(session)) {
        return FAIL(fault, DMK_REFUSED, "there are no hints in a game with a guest");
    }
    return game_session_check(session, role, ACTION_MOVE, fault);
}

static dmk_status find_hint(struct advice *advice, const struct analyst *analyst,
                            struct fault *fault)
{
    const struct position *position = record_position(&advice->record);
    TRY(coach_hint(analyst, &advice->record, &advice->hint, fault));
    advice->has_chances = position_game(position)->rules->chances != NULL;
    return advice->has_chances ? view_chances(&advice->chances, position, fault) : DMK_OK;
}

static dmk_status consult(const struct analyst *analyst, void *context, struct fault *fault)
{
    struct advice *advice = context;
    const struct record *record = &advice->record;
    advice->has_chances = false;
    switch (advice->question.kind) {
    case ADVICE_THREAT:
        return coach_threat(analyst, record, &advice->threat, fault);
    case ADVICE_WARNING:
        return coach_warn(analyst, record, advice->question.move, &advice->warning, fault);
    default:
        return find_hint(advice, analyst, fault);
    }
}

static dmk_status work(struct job *job, struct fault *fault)
{
    return with_analyst(&job->signals, consult, job->context, fault);
}

static void release_clock(struct advice *advice)
{
    if (advice->held != NULL) {
        game_session_release_clock(advice->held);
        advice->held = NULL;
    }
}

static void on_done(struct job *job)
{
    struct advice *advice = job->context;
    release_clock(advice);
    advice->question.on_done(advice->question.context);
}

dmk_status advice_ask(struct advice *advice, struct game_session *session, enum role role,
                      struct advice_question question, struct fault *fault)
{
    advice_free(advice);
    TRY(advice_check(session, role, fault));
    TRY(record_copy(&advice->record, &session->game.live.record, fault));
    advice->question = question;
    TRY(job_start(&advice->job, session->host,
                  &(struct job){JOB_COACH, work, on_done, .context = advice}, fault));
    if (question.kind == ADVICE_WARNING) {
        game_session_hold_clock(session);
        advice->held = session;
    }
    return DMK_OK;
}

void advice_free(struct advice *advice)
{
    job_cancel(&advice->job);
    release_clock(advice);
    record_free(&advice->record);
}
