/* Who meets whom in each game of a match, and which games fall to a shard.
 *
 * A round has one opening. Each pairing plays it twice in a row, and changes sides between. */
#pragma once

#include "base/fault.h"

enum { MAX_PLAYERS = 1000, MAX_GAMES_EACH = 10000000, MAX_SHARDS = 1000000 };

/* One of `count` equal parts of some work. */
struct shard {
    int index; /* from 0, though people count from 1 */
    int count;
};

#define WHOLE_SHARD ((struct shard){0, 1})

/* Reads "2/8". */
MUST_CHECK dmk_status shard_read(struct shard *shard, struct span text, struct fault *fault);

struct schedule {
    int player_count;
    bool gauntlet;  /* only the first player meets each other; else all meet all */
    int games_each; /* for each pairing */
    struct shard shard;
};

struct scheduled_game {
    int64_t number; /* in the whole match, from 1 */
    int64_t round;  /* from 0 */
    int first;      /* the player who begins the game, from 0 */
    int second;
};

int schedule_pairings(const struct schedule *schedule);

/* Whether these two players meet. */
bool schedule_pairs(const struct schedule *schedule, int one, int other);

/* Of the whole match, and of the shard. */
int64_t schedule_match_games(const struct schedule *schedule);
int64_t schedule_shard_games(const struct schedule *schedule);

/* An odd number of games leaves a last round in which each pairing plays once. */
bool schedule_is_single_round(const struct schedule *schedule, int64_t round);

/* The shard's game at `index`, from 0. A shard holds both games of a pair, or neither. */
struct scheduled_game schedule_game_at(const struct schedule *schedule, int64_t index);

/* The number of the game that `first` begins against `second` in a round, or 0 if the match ends
 * before that round. Where the two play only once in it, either may have begun. */
int64_t schedule_number_of(const struct schedule *schedule, int64_t round, int first, int second);

bool schedule_shard_holds(const struct schedule *schedule, int64_t number);
