#include "terminal/counsel.h"

#include "base/timer.h"
#include "terminal/computer.h"
#include "terminal/drilling.h"

enum { HASH_MB = 4 };

dmk_status counsel_analyst(struct play *play, struct analyst *analyst, struct fault *fault)
{
    if (play->coach == NULL) {
        TRY(engine_create(&play->coach, fault));
        TRY(engine_set_hash(play->coach, HASH_MB, fault));
    }
    *analyst = (struct analyst){.engine = play->coach};
    return DMK_OK;
}

static dmk_status find_hint(struct play *play, struct hint *hint, struct fault *fault)
{
    if (play->drilling != NULL) {
        return drill_hint(&play->drilling->drill, hint, fault);
    }
    struct analyst analyst;
    TRY(counsel_analyst(play, &analyst, fault));
    return coach_hint(&analyst, &play->live.record, hint, fault);
}

dmk_status counsel_hint(struct play *play, struct span argument, struct fault *fault)
{
    struct counsel *counsel = &play->counsel;
    const struct hint *hint = &counsel->hint;
    int stage = min_int(counsel->hints_given + 1, HINT_STAGES);
    if (argument.length > 0 && !span_to_int(argument, 1, HINT_STAGES, &stage)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "type hint alone, or with 1, 2 or 3");
    }
    if (play_game(play)->seats == 1) {
        return computer_seek_hint(play, fault);
    }
    TRY(play_ready_for_move(play, fault));
    if (counsel->hints_given == 0) {
        TRY(find_hint(play, &counsel->hint, fault));
    }
    counsel->hints_given = stage;
    play->marks = (struct marks){0};
    if (stage - 1 == HINT_PIECE) {
        play->marks.hinted = hint->cells;
    } else if (stage - 1 == HINT_MOVE) {
        play->marks = marks_of_reason(play_position(play), &hint->explanation.reason);
    }
    play_say(play, TONE_NOTE,
             MESSAGE("Hint {0} of {1}: {2}", as_number(stage), as_number(HINT_STAGES),
                     as_message(&hint->stages[stage - 1])));
    return DMK_OK;
}

dmk_status counsel_threat(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    struct analyst analyst;
    struct threat threat;
    TRY(play_ready_for_move(play, fault));
    TRY(counsel_analyst(play, &analyst, fault));
    TRY(coach_threat(&analyst, &play->live.record, &threat, fault));
    play->marks = threat.exists
                      ? marks_of_reason(&threat.explanation.position, &threat.explanation.reason)
                      : (struct marks){0};
    play_say(play, TONE_NOTE, threat.text);
    return DMK_OK;
}

dmk_status counsel_warn(struct play *play, struct span argument, struct fault *fault)
{
    TRY(check_can_coach(play_game(play), fault));
    if (argument.length > 0 && !span_is(argument, "on") && !span_is(argument, "off")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "type warn on or warn off");
    }
    play->plan.warns = !span_is(argument, "off");
    play_say(play, TONE_NOTE,
             play->plan.warns ? MESSAGE("The coach will warn you before a blunder")
                              : MESSAGE("The coach will not warn you"));
    return DMK_OK;
}

/* The coach's time is not taken from the person's clock. */
static dmk_status look_for_blunder(struct play *play, struct move move,
                                   struct blunder_warning *warning, struct fault *fault)
{
    struct analyst analyst;
    TRY(counsel_analyst(play, &analyst, fault));
    const bool was_running = play->live.clock.running != NO_SEAT;
    live_pause(&play->live, timer_now_ms());
    const dmk_status status = coach_warn(&analyst, &play->live.record, move, warning, fault);
    if (was_running) {
        live_resume(&play->live, timer_now_ms());
    }
    return status;
}

dmk_status counsel_doubt(struct play *play, struct move move, bool *is_held, struct fault *fault)
{
    struct counsel *counsel = &play->counsel;
    struct blunder_warning warning;
    *is_held = false;
    if (!play->plan.warns || play_game(play)->seats != 2 || move_equals(move, counsel->doubted)) {
        return DMK_OK;
    }
    TRY(look_for_blunder(play, move, &warning, fault));
    *is_held = warning.is_due;
    if (*is_held) {
        counsel->doubted = move;
        counsel->doubt = warning.explanation.text;
        play->entered.count = 0;
        play->marks = marks_of_move(play_position(play), move);
        play_say(
            play, TONE_QUESTION,
            MESSAGE("{0} Play it again if you mean it, or type why.", as_message(&warning.text)));
    }
    return DMK_OK;
}

dmk_status counsel_why(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    if (!move_exists(play->counsel.doubted)) {
        return FAIL(fault, DMK_REFUSED, "the coach has not warned you of any move here");
    }
    play_say(play, TONE_NOTE, play->counsel.doubt);
    return DMK_OK;
}
