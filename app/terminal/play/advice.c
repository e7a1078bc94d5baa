#include "terminal/play/advice.h"

#include "terminal/commands/answers.h"
#include "terminal/play/drilling.h"

/* Answers */

void play_advice_show_hint(struct play *play, const struct hint *hint)
{
    const int stage = play->coach.wanted_stage;
    play->coach.hint = *hint;
    play->coach.hints_given = stage;
    play->marks = (struct marks){0};
    if (stage - 1 == HINT_PIECE) {
        play->marks.hinted = hint->cells;
    } else if (stage - 1 == HINT_MOVE) {
        play->marks = marks_of_reason(play_position(play), &hint->explanation.reason);
    }
    play_say(play, TONE_NOTE,
             MESSAGE("Hint {0} of {1}: {2}", as_number(stage), as_number(HINT_STAGES),
                     as_message(&hint->stages[stage - 1])));
}

static dmk_status show_lone_hint(struct play *play, const struct advice *advice,
                                 struct fault *fault)
{
    const struct route route = steps_of_move(play_position(play), advice->hint.move);
    const int step = route.steps[route.count - 1];
    const bool is_guess =
        advice->has_chances && step_is_cell(step) && advice->chances.per_mille[step] > 0;
    play->hint = advice->hint.move;
    play->marks = marks_of_move(play_position(play), play->hint);
    TRY(is_guess ? answer_odds(play, span_of(""), fault) : DMK_OK);
    play_say(play, TONE_NOTE, MESSAGE("Hint: {0}", as_message(&advice->hint.stages[HINT_MOVE])));
    return DMK_OK;
}

static void show_threat(struct play *play, const struct threat *threat)
{
    play->marks = threat->exists
                      ? marks_of_reason(&threat->explanation.position, &threat->explanation.reason)
                      : (struct marks){0};
    play_say(play, TONE_NOTE, threat->text);
}

static void show_warning(struct play *play, struct move move, const struct blunder_warning *warning)
{
    play->coach.doubted = move;
    play->coach.doubt = warning->explanation.text;
    play->entered.count = 0;
    play->marks = marks_of_move(play_position(play), move);
    play_say(play, TONE_QUESTION,
             MESSAGE("{0} Play it again if you mean it, or type why.", as_message(&warning->text)));
}

static dmk_status take_answer(struct play *play, const struct advice *advice, struct fault *fault)
{
    const struct advice_question *question = &advice->question;
    TRY(advice->job.status);
    if (question->kind == ADVICE_THREAT) {
        show_threat(play, &advice->threat);
    } else if (question->kind == ADVICE_WARNING && advice->warning.is_due) {
        show_warning(play, question->move, &advice->warning);
    } else if (question->kind == ADVICE_WARNING) {
        return play_act(play, (struct action){ACTION_MOVE, .move = question->move}, fault);
    } else if (play_game(play)->seats == 1) {
        return show_lone_hint(play, advice, fault);
    } else {
        play_advice_show_hint(play, &advice->hint);
    }
    return DMK_OK;
}

static void on_answer(void *context)
{
    struct play *play = context;
    struct fault fault = play->advice.job.fault;
    const bool is_wanted = play->coach.has_question;
    play->coach.has_question = false;
    if (is_wanted && take_answer(play, &play->advice, &fault) != DMK_OK) {
        play_say(play, TONE_REFUSAL, fault.cause);
    }
}

/* Questions */

static dmk_status ask(struct play *play, enum advice_kind kind, struct move move,
                      struct fault *fault)
{
    const struct advice_question question = {kind, move, on_answer, play};
    /* It is set first, since a flag may fall as the question is put. */
    play->coach.has_question = true;
    const dmk_status status = advice_ask(&play->advice, &play->session, ROLE_HOST, question, fault);
    play->coach.has_question &= status == DMK_OK;
    return status;
}

dmk_status play_advice_hint(struct play *play, struct span argument, struct fault *fault)
{
    struct advice_state *coach = &play->coach;
    int stage = min_int(coach->hints_given + 1, HINT_STAGES);
    if (argument.length > 0 && !span_to_int(argument, 1, HINT_STAGES, &stage)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "type hint alone, or with 1, 2 or 3");
    }
    TRY(play_ready_for_move(play, fault));
    coach->wanted_stage = stage;
    if (coach->hints_given > 0) {
        play_advice_show_hint(play, &coach->hint);
        return DMK_OK;
    }
    return play->drilling != NULL ? drilling_ask(play, DRILL_HINT, NO_MOVE, fault)
                                  : ask(play, ADVICE_HINT, NO_MOVE, fault);
}

dmk_status play_advice_threat(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    TRY(play_check_turn(play, fault));
    return ask(play, ADVICE_THREAT, NO_MOVE, fault);
}

dmk_status play_advice_move(struct play *play, struct move move, struct fault *fault)
{
    const bool checks = play->options.warns && play_game(play)->seats == 2 &&
                        !move_equals(move, play->coach.doubted);
    return checks ? ask(play, ADVICE_WARNING, move, fault)
                  : play_act(play, (struct action){ACTION_MOVE, .move = move}, fault);
}

dmk_status play_advice_warn(struct play *play, struct span argument, struct fault *fault)
{
    TRY(check_can_coach(play_game(play), fault));
    if (argument.length > 0 && !span_is(argument, "on") && !span_is(argument, "off")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "type warn on or warn off");
    }
    play->options.warns = !span_is(argument, "off");
    play_say(play, TONE_NOTE,
             play->options.warns ? MESSAGE("The coach will warn you before a blunder")
                                 : MESSAGE("The coach will not warn you"));
    return DMK_OK;
}

dmk_status play_advice_why(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    if (!move_exists(play->coach.doubted)) {
        return FAIL(fault, DMK_REFUSED, "the coach has not warned you of any move here");
    }
    play_say(play, TONE_NOTE, play->coach.doubt);
    return DMK_OK;
}
