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
    struct message first_offence;
    struct message last_offence;
    struct time_used used;
};

/* One player's games against another: a cell of the crosstable. */
struct meeting {
    int games;
    int half_points;
    int64_t last_number;  /* of the last of these games, */
    int last_half_points; /* and its score */
};

struct standings {
    int player_count;
    int64_t games;
    struct standing *players;
    struct meeting *meetings;
};

/* Free the standings even if this fails. */
MUST_CHECK dmk_status standings_start(struct standings *standings, int player_count,
                                      struct fault *fault);
void standings_free(struct standings *standings);

/* No other game of a pairing may come between the two of an opening, or they make no pair. */
void standings_add(struct standings *standings, const struct game_result *result);

static inline double standing_move_ms(const struct standing *standing)
{
    return (double)standing->used.time_ms / (double)max_int64(standing->used.moves, 1);
}

static inline struct meeting *standings_meeting(const struct standings *standings, int player,
                                                int opponent)
{
    return &standings->meetings[player * standings->player_count + opponent];
}
