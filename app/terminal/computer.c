#include "terminal/computer.h"

#include "base/timer.h"
#include "base/utf8.h"
#include "terminal/answers.h"
#include "terminal/events.h"
#include "terminal/narration.h"

enum { MOVE_OVERHEAD_MS = 30, HINT_NODES = 400000, HINT_TIME_MS = 2000 };

bool computer_is_to_act(const struct play *play)
{
    return !live_is_over(&play->live) && live_turn(&play->live).seat == play_computer_seat(play);
}

/* The levels below full strength count their nodes, and a move time would only weaken them. */
static bool has_own_limit(const char *player)
{
    const int level = origin_level_of(player);
    return level > 0 && level < FULL_STRENGTH;
}

static dmk_status ask_for_move(struct play *play, int seat, struct fault *fault)
{
    const struct game_clock *clock = &play->live.clock;
    const int64_t now_ms = timer_now_ms();
    struct question question = {.limits.hurry = true};
    play->reply_due_ms = now_ms + play->pace_ms;
    if (time_control_is_set(clock->control)) {
        question.limits.time_left_ms = max_int64(game_clock_reading(clock, seat, now_ms), 1);
        question.limits.increment_ms = clock->control.increment_ms;
        question.limits.overhead_ms = MOVE_OVERHEAD_MS;
        question.opponent_time_left_ms = game_clock_reading(clock, 1 - seat, now_ms);
        if (question.limits.time_left_ms < MS_PER_MINUTE) {
            play->reply_due_ms = now_ms;
        }
    } else if (!has_own_limit(play->live.seats[seat].player)) {
        question.limits.move_time_ms = play->plan.move_time_ms;
    }
    return thinker_begin(&play->opponent, &play->live.record, &question, fault);
}

static bool wants_draw(const struct play *play)
{
    return player_accepts_draw(play->opponent.player, &play->live.record);
}

static dmk_status answer_offer(struct play *play, int seat, struct fault *fault)
{
    if (play->live.draw_offer != 1 - seat) {
        return DMK_OK;
    }
    const enum change_kind kind = wants_draw(play) ? CHANGE_SEEK_DRAW : CHANGE_DECLINE_DRAW;
    return play_change(play, (struct change){.kind = kind, .seat = seat}, fault);
}

static struct change choose_action(const struct play *play, int seat)
{
    const struct answer *answer = &play->opponent.answer;
    if (live_outcome(&play->live).claim != NULL && wants_draw(play)) {
        return (struct change){.kind = CHANGE_SEEK_DRAW, .seat = seat};
    }
    if (answer->resigns) {
        return (struct change){.kind = CHANGE_END, .seat = seat, .ending = &ending_resignation};
    }
    return (struct change){.kind = CHANGE_MOVE, .move = answer->move};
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
    return live_is_over(&play->live) ? DMK_OK : play_change(play, choose_action(play, seat), fault);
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
    return computer_is_to_act(play) ? ask_for_move(play, seat, fault) : DMK_OK;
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
    const int seat = play_computer_seat(play);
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
    const struct question question = {
        .limits = {.nodes = HINT_NODES, .move_time_ms = HINT_TIME_MS, .hurry = true}};
    return thinker_begin(&play->adviser, &play->live.record, &question, fault);
}
