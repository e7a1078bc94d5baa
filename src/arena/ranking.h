/* The order of a match's players: by score, then by the games among those of equal score, then by
 * Sonneborn-Berger. Players who are equal in all three share a rank, and are listed by name. */
#pragma once

#include "arena/standings.h"

struct ranked_player {
    int player; /* its place in the call, from 0 */
    const struct standing *standing;
    int rank; /* from 1 */
    int64_t half_points;
    int64_t head_to_head; /* half points against the players with the same score */

    /* In quarter points: for each game, the player's points in it times the opponent's in all. */
    int64_t sonneborn_berger;
};

/* The players who have played, the best first. */
struct ranking {
    const struct standings *standings;
    int count;
    struct ranked_player players[MAX_PLAYERS];
};

void ranking_make(struct ranking *ranking, const struct standings *standings);

/* By their places in the ranking, from 0. */
static inline const struct meeting *ranking_meeting(const struct ranking *ranking, int row,
                                                    int column)
{
    return standings_meeting(ranking->standings, ranking->players[row].player,
                             ranking->players[column].player);
}
