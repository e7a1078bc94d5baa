/* Referees one game between two players. It checks the moves and the time of both. */
#pragma once

#include "arena/adjudication.h"
#include "players/player.h"
#include "record/live.h"

struct terms {
    struct time_control clock;
    struct limits limits; /* for each move: any of a time, nodes and a depth */

    /* How far past its time a player may answer or, where no time bounds it, how long it may take
     * in all. It does not stretch a clock. */
    int64_t margin_ms;
    struct adjudication adjudication;
};

/* A player that is opened when it is first needed, and again for each game while that fails. */
struct entrant {
    const char *text;
    bool forfeits_if_missing; /* a program that cannot be run is its fault, and not the call's */
    struct player *player;
};

MUST_CHECK dmk_status entrant_open(struct entrant *entrant, const struct game *game,
                                   struct fault *fault);
void entrant_close(struct entrant *entrant);

/* Whether a failure to open or ask the player is its own fault. */
bool entrant_is_to_blame(const struct entrant *entrant, dmk_status status);

struct time_used {
    int64_t moves;
    int64_t time_ms;
};

/* Zero `live` before its first game, and free it after its last. */
struct refereed_game {
    struct live_game live;           /* its record comes with the opening played */
    struct entrant *entrants[2];     /* by seat */
    const struct settings *settings; /* of the game; may be NULL */
    uint64_t seed;
    struct search_signals *signals; /* may be NULL; a stop leaves the game unfinished */

    /* By seat, NULL or the offence for which a player forfeits without being asked. */
    const struct message *bans[2];

    int forfeiter; /* a seat, or NO_SEAT */
    struct message offence;
    bool was_late; /* the forfeiter used up all the time that it had */
    struct time_used time_used[2];
};

/* Plays the game to its end. A player that misbehaves forfeits it, which is no failure. */
MUST_CHECK dmk_status referee_play(struct refereed_game *refereed, const struct terms *terms,
                                   struct fault *fault);
