#include "arena/schedule.h"

dmk_status shard_read(struct shard *shard, struct span text, struct fault *fault)
{
    struct span count = text;
    const struct span number = span_take_until(&count, '/');
    if (!span_to_int(count, 1, MAX_SHARDS, &shard->count) ||
        !span_to_int(number, 1, shard->count, &shard->index)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "\"{0}\" is not a shard: write its number from 1 and how many there are, as "
                    "in 2/8",
                    as_span(text));
    }
    shard->index--;
    return DMK_OK;
}

int schedule_pairings(const struct schedule *schedule)
{
    const int players = schedule->player_count;
    return schedule->gauntlet ? players - 1 : players * (players - 1) / 2;
}

bool schedule_pairs(const struct schedule *schedule, int one, int other)
{
    return one != other && (!schedule->gauntlet || one == 0 || other == 0);
}

int64_t schedule_match_games(const struct schedule *schedule)
{
    return (int64_t)schedule->games_each * schedule_pairings(schedule);
}

int64_t schedule_shard_games(const struct schedule *schedule)
{
    const int64_t games = schedule_match_games(schedule);
    const int64_t lap = 2 * (int64_t)schedule->shard.count;
    const int64_t in_last_lap = games % lap - 2 * (int64_t)schedule->shard.index;
    return games / lap * 2 + max_int64(min_int64(in_last_lap, 2), 0);
}

bool schedule_is_single_round(const struct schedule *schedule, int64_t round)
{
    return 2 * round + 1 == schedule->games_each;
}

struct scheduled_game schedule_game_at(const struct schedule *schedule, int64_t index)
{
    const int64_t pair = index / 2 * schedule->shard.count + schedule->shard.index;
    const int64_t game = 2 * pair + index % 2;
    const int64_t round = pair / schedule_pairings(schedule);
    const int place = (int)(game - 2 * round * schedule_pairings(schedule));

    const bool is_single = schedule_is_single_round(schedule, round);
    int pairing = is_single ? place : place / 2;
    int lower = 0;
    while (pairing >= schedule->player_count - 1 - lower) {
        pairing -= schedule->player_count - 1 - lower;
        lower++;
    }
    const int higher = lower + 1 + pairing;
    /* In a single round each player begins half of its games, wherever it stands in the list. */
    const bool is_return = is_single ? (lower + higher) % 2 == 0 : place % 2 == 1;
    return (struct scheduled_game){game + 1, round, is_return ? higher : lower,
                                   is_return ? lower : higher};
}

int64_t schedule_number_of(const struct schedule *schedule, int64_t round, int first, int second)
{
    if (round >= (schedule->games_each + 1) / 2) {
        return 0;
    }
    const int lower = min_int(first, second);
    const int before_lower = lower * (2 * schedule->player_count - lower - 1) / 2;
    const int pairing = before_lower + max_int(first, second) - lower - 1;
    const int place =
        schedule_is_single_round(schedule, round) ? pairing : 2 * pairing + (first > second);
    return 2 * round * schedule_pairings(schedule) + place + 1;
}

bool schedule_shard_holds(const struct schedule *schedule, int64_t number)
{
    return (number - 1) / 2 % schedule->shard.count == schedule->shard.index;
}
