#include "terminal/computer.h"

#include "base/timer.h"
#include "base/utf8.h"
#include "terminal/answers.h"
#include "terminal/events.h"
#include "terminal/narration.h"

static dmk_status ask_for_move(struct play *play, int seat, struct fault *fault)
{
    const int64_t now_ms = timer_now_ms();
    const struct question question =
        opponent_question(&play->live, seat, play->plan.move_time_ms, now_ms);
    play->reply_due_ms = now_ms + (opponent_can_linger(&question) ? play->pace_ms : 0);
    return thinker_begin(&play->opponent, &play->live.record, &question, fault);
}

static dmk_status answer_offer(struct play *play, int seat, struct fault *fault)
{
    if (play->live.draw_offer != 1 - seat) {
        return DMK_OK;
    }
    return play_change(play, opponent_answer_offer(&play->opponent, &play->live, seat), fault);
}

static dmk_status take_answer(struct play *play, int seat, struct fault *fault)
{
    struct thinker *opponent = &play->opponent;
    if (opponent->status != DMK_OK) {
        play_say(play, TONE_WARNING,
                 MESSAGE("{0} has failed: {1}. Type undo to start it again.",
                         as_text(play->live.seats[seat].name), as_message(&opponent->fault.cause)));
        /* An undo then starts it afresh. */
        player_close(opponent->player);
        opponent->player = NULL;
        opponent->knows_game = false;
        const struct change forfeit = {.kind = CHANGE_END, .seat = seat, .ending = &ending_forfeit};
        return play_change(play, forfeit, fault);
    }
    TRY(answer_offer(play, seat, fault));
    if (live_is_over(&play->live)) {
        return DMK_OK;
    }
    return play_change(play, opponent_choose(opponent, &play->live, seat), fault);
}

static dmk_status welcome(struct play *play, int seat, struct fault *fault)
{
    const struct thinker *opponent = &play->opponent;
    if (opponent->status != DMK_OK) {
        return FAIL(fault, opponent->status, "{0}", as_message(&opponent->fault.cause));
    }
    const char *name = player_name(opponent->player);
    struct seat *taken = &play->live.seats[seat];
    struct buffer out = buffer_over(taken->name, sizeof taken->name);
    utf8_add_printable(&out, name, strlen(name));
    return play_change(play, (struct change){.kind = CHANGE_NAME}, fault);
}

static dmk_status tick_opponent(struct play *play, int seat, struct fault *fault)
{
    struct thinker *opponent = &play->opponent;
    const bool holds_back = opponent->has_question && timer_now_ms() < play->reply_due_ms;
    if (!holds_back && thinker_collect(opponent)) {
        TRY(opponent->has_question ? take_answer(play, seat, fault) : welcome(play, seat, fault));
    }
    if (opponent->busy || live_is_over(&play->live)) {
        return DMK_OK;
    }
    if (!opponent->knows_game) {
        return thinker_begin(opponent, &play->live.record, NULL, fault);
    }
    TRY(answer_offer(play, seat, fault));
    return live_computer_is_to_act(&play->live) ? ask_for_move(play, seat, fault) : DMK_OK;
}

static bool hint_is_a_guess(const struct play *play)
{
    struct chances chances;
    const struct route route = steps_of_move(play_position(play), play->hint);
    const int step = route.steps[route.count - 1];
    return step_is_cell(step) && view_chances(&chances, play_position(play), NULL) == DMK_OK &&
           chances.per_mille[step] > 0;
}

static dmk_status give_hint(struct play *play, struct fault *fault)
{
    const struct thinker *adviser = &play->adviser;
    if (adviser->status != DMK_OK) {
        play_say(play, TONE_REFUSAL, adviser->fault.cause);
        return DMK_OK;
    }
    play->hint = adviser->answer.move;
    play->marks = marks_of_move(play_position(play), play->hint);
    if (hint_is_a_guess(play)) {
        TRY(answer_odds(play, span_of(""), fault));
    }
    const struct message *advice = &adviser->answer.report.advice;
    const struct message move = narrate_move(play_position(play), play->hint);
    play_say(play, TONE_NOTE,
             MESSAGE("Hint: {0}", as_message(message_is_empty(advice) ? &move : advice)));
    return DMK_OK;
}

dmk_status computer_tick(struct play *play, struct fault *fault)
{
    if (thinker_collect(&play->adviser)) {
        TRY(give_hint(play, fault));
    }
    const int seat = live_computer_seat(&play->live);
    return seat == NO_SEAT ? DMK_OK : tick_opponent(play, seat, fault);
}

int computer_timeout_ms(const struct play *play)
{
    const struct thinker *opponent = &play->opponent;
    if (!opponent->busy || !opponent->finished) {
        return FOR_EVER;
    }
    return (int)max_int64(play->reply_due_ms - timer_now_ms(), 0);
}

dmk_status computer_seek_hint(struct play *play, struct fault *fault)
{
    TRY(play_check_turn(play, fault));
    if (play->adviser.busy) {
        return DMK_OK;
    }
    const struct question question = opponent_hint_question();
    return thinker_begin(&play->adviser, &play->live.record, &question, fault);
}
