#include "players/opponent.h"

#include <stdio.h>

enum { MOVE_OVERHEAD_MS = 30 };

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
