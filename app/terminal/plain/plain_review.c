#include "terminal/plain/plain_review.h"

#include <stdio.h>

#include "base/timer.h"
#include "coach/review/report.h"
#include "terminal/events.h"

/* Often enough to show life, and seldom enough for a screen reader. */
enum { PROGRESS_EVERY_MS = 3000 };

static dmk_status await(const struct play *play, struct review_session *session,
                        bool is_interactive, struct fault *fault)
{
    int64_t tell_at_ms = timer_now_ms() + PROGRESS_EVERY_MS;
    if (is_interactive) {
        play_say(play, TONE_NOTE, MESSAGE("The coach is going through the game. Enter cancels."));
    }
    while (session->job.is_running) {
        fflush(stdout);
        const struct events events = events_wait(is_interactive, FOR_EVER);
        if (events.quit || events.input) {
            return FAIL(fault, DMK_REFUSED, "the review was cancelled");
        }
        if (events.suspend) {
            events_suspend();
        }
        if (is_interactive && timer_now_ms() >= tell_at_ms) {
            play_say(play, TONE_NOTE, reviewing_describe_progress(session));
            tell_at_ms += PROGRESS_EVERY_MS;
        }
    }
    return reviewing_check_result(session, fault);
}

static struct message describe_drills(const struct review_session *session)
{
    const struct argument id = as_number(session->order.id);
    if (session->drill_count > 0) {
        return MESSAGE("{0} from this game. To begin, type drill {1}",
                       as_count(session->drill_count, "{0} drill", "{0} drills"), id);
    }
    if (review_session_lacks_learner(session)) {
        return MESSAGE(
            "To drill the mistakes of one side, type review {0} white or review {0} black", id);
    }
    return (struct message){0};
}

static dmk_status tell(const struct play *play, const struct review_session *session,
                       const struct review_request *request, struct fault *fault)
{
    struct buffer text = {0};
    const dmk_status status =
        request->saves ? reviewing_save(session, request->path, play->language, &text, fault)
                       : report_write(&session->record, session->order.id, &session->review,
                                      play->language, &text, fault);
    if (status == DMK_OK) {
        printf("%s%s", buffer_text(&text), request->saves ? "" : "\n");
        play_say(play, TONE_WARNING, session->unsaved);
        play_say(play, TONE_NOTE, request->saves ? (struct message){0} : describe_drills(session));
    }
    buffer_free(&text);
    return status;
}

dmk_status plain_review(const struct play *play, const struct review_request *request,
                        bool is_interactive, struct fault *fault)
{
    struct review_session session = {0};
    dmk_status status = review_session_start(&session, play->host, &request->order, fault);
    if (status == DMK_OK) {
        status = await(play, &session, is_interactive, fault);
    }
    if (status == DMK_OK) {
        status = tell(play, &session, request, fault);
    }
    review_session_free(&session);
    return status;
}
