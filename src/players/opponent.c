#include "players/opponent.h"

#include <stdio.h>

enum { MOVE_OVERHEAD_MS = 30, HINT_NODES = 400000, HINT_TIME_MS = 2000 };

int opponent_level(const char *player)
{
    struct span text = span_of(player);
    int level = 0;
    const bool is_level = span_is(span_take_until(&text, ':'), "level") &&
                          span_to_int(span_take_until(&text, ','), 1, LEVEL_COUNT, &level);
    return is_level ? level : 0;
}

int opponent_plain_level(const char *player)
{
    return strchr(player, ',') == NULL ? opponent_level(player) : 0;
}

void opponent_take_seat(struct seat *seat, int level)
{
    snprintf(seat->player, sizeof seat->player, "level:%d", level);
    snprintf(seat->name, sizeof seat->name, LEVEL_PLAYER_NAME, level);
}

/* The levels below full strength count their nodes, and a move time would only weaken them. */
static bool has_own_limit(const char *player)
{
    const int level = opponent_level(player);
    return level > 0 && level < FULL_STRENGTH;
}

struct question opponent_question(const struct live_game *live, int seat, int move_time_ms,
                                  int64_t now_ms)
{
    const struct game_clock *clock = &live->clock;
    struct question question = {.limits.hurry = true};
    if (time_control_is_set(clock->control)) {
        question.limits.time_left_ms = max_int64(game_clock_reading(clock, seat, now_ms), 1);
        question.limits.increment_ms = clock->control.increment_ms;
        question.limits.overhead_ms = MOVE_OVERHEAD_MS;
        question.opponent_time_left_ms = game_clock_reading(clock, 1 - seat, now_ms);
    } else if (!has_own_limit(live->seats[seat].player)) {
        question.limits.move_time_ms = move_time_ms;
    }
    return question;
}

bool opponent_can_linger(const struct question *question)
{
    return question->limits.time_left_ms == 0 || question->limits.time_left_ms >= MS_PER_MINUTE;
}

static bool wants_draw(const struct thinker *thinker, const struct live_game *live)
{
    return thinker->player != NULL && player_accepts_draw(thinker->player, &live->record);
}

struct change opponent_answer_offer(const struct thinker *thinker, const struct live_game *live,
                                    int seat)
{
    const bool accepts = wants_draw(thinker, live);
    return (struct change){.kind = accepts ? CHANGE_SEEK_DRAW : CHANGE_DECLINE_DRAW, .seat = seat};
}

struct change opponent_choose(const struct thinker *thinker, const struct live_game *live, int seat)
{
    if (live_outcome(live).claim != NULL && wants_draw(thinker, live)) {
        return (struct change){.kind = CHANGE_SEEK_DRAW, .seat = seat};
    }
    if (thinker->answer.resigns) {
        return (struct change){.kind = CHANGE_END, .seat = seat, .ending = &ending_resignation};
    }
    return (struct change){.kind = CHANGE_MOVE, .move = thinker->answer.move};
}

struct question opponent_hint_question(void)
{
    return (struct question){
        .limits = {.nodes = HINT_NODES, .move_time_ms = HINT_TIME_MS, .hurry = true}};
}
