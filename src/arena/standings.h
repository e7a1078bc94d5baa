/* How each player of a match stands against all whom it met. */
#pragma once

#include "arena/game_result.h"
#include "arena/schedule.h"
#include "arena/statistics.h"

struct standing {
    struct player_name name;
    struct tally tally;
    int64_t forfeits;
    int64_t opponent_forfeits;
    struct time_used used;
};

/* Zeroed, no game has been played. */
struct standings {
    int player_count;
    int64_t games;
    struct standing players[MAX_PLAYERS];
    struct game_result last;
};

/* Results must come in the order of their numbers, which is how pairs are recognised. */
void standings_add(struct standings *standings, const struct game_result *result);
