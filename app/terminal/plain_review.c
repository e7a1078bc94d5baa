#include "terminal/plain_review.h"

#include <stdio.h>

#include "base/timer.h"
#include "coach/report.h"
#include "terminal/events.h"

/* Often enough to show life, and seldom enough for a screen reader. */
enum { PROGRESS_EVERY_MS = 3000 };

static dmk_status await(const struct play *play, struct reviewing *reviewing, bool is_interactive,
                        struct fault *fault)
{
    int64_t tell_at_ms = timer_now_ms() + PROGRESS_EVERY_MS;
    if (is_interactive) {
        play_say(play, TONE_NOTE, MESSAGE("The coach is going through the game. Enter cancels."));
    }
    while (!reviewing_collect(reviewing)) {
        fflush(stdout);
        const struct events events = events_wait(is_interactive, FOR_EVER);
        if (events.quit || events.input) {
            return FAIL(fault, DMK_REFUSED, "the review was cancelled");
        }
        if (events.suspend) {
            events_suspend();
        }
        if (is_interactive && timer_now_ms() >= tell_at_ms) {
            play_say(play, TONE_NOTE, reviewing_describe_progress(reviewing));
            tell_at_ms += PROGRESS_EVERY_MS;
        }
    }
    if (reviewing->status != DMK_OK) {
        *fault = reviewing->fault;
    }
    return reviewing->status;
}

static struct message describe_drills(const struct reviewing *reviewing)
{
    const struct argument id = as_number(reviewing->id);
    if (reviewing->drill_count > 0) {
        return MESSAGE("{0} from this game. To begin, type drill {1}",
                       as_count(reviewing->drill_count, "{0} drill", "{0} drills"), id);
    }
    if (reviewing->id != 0 && !reviewing->was_played_here && reviewing->whose == OF_PEOPLE) {
        return MESSAGE(
            "To drill the mistakes of one side, type review {0} white or review {0} black", id);
    }
    return (struct message){0};
}

static dmk_status tell(const struct play *play, const struct reviewing *reviewing,
                       const struct review_order *order, struct fault *fault)
{
    struct buffer text = {0};
    const dmk_status status =
        order->saves ? reviewing_save(reviewing, order->path, play->language, &text, fault)
                     : report_write(&reviewing->record, reviewing->id, &reviewing->review,
                                    play->language, &text, fault);
    if (status == DMK_OK) {
        printf("%s%s", buffer_text(&text), order->saves ? "" : "\n");
        play_say(play, TONE_WARNING, reviewing->trouble);
        play_say(play, TONE_NOTE, order->saves ? (struct message){0} : describe_drills(reviewing));
    }
    buffer_free(&text);
    return status;
}

dmk_status plain_review(const struct play *play, const struct review_order *order,
                        bool is_interactive, struct fault *fault)
{
    struct reviewing reviewing = {0};
    dmk_status status = reviewing_begin(&reviewing, order, play->keeper->store, fault);
    if (status == DMK_OK) {
        status = await(play, &reviewing, is_interactive, fault);
    }
    if (status == DMK_OK) {
        status = tell(play, &reviewing, order, fault);
    }
    reviewing_free(&reviewing);
    return status;
}
