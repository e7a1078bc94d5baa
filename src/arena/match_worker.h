/* One thread's part of a match: it plays one game at a time, with its own copy of each player. */
#pragma once

#include "arena/match.h"

struct match_worker {
    const struct match *match;
    struct entrant entrants[MAX_PLAYERS];
    struct refereed_game refereed; /* the caller puts each game's opening into its record */
};

/* Readies a zeroed worker. It starts no player yet. */
void match_worker_open(struct match_worker *worker, const struct match *match);
void match_worker_close(struct match_worker *worker);

/* Starts every player before the first game, so that a mistake in the call costs no games, and
 * names them in the match. One that fails by its own fault is accepted, and forfeits its games. */
MUST_CHECK dmk_status match_worker_check_players(struct match_worker *worker, struct match *match,
                                                 struct fault *fault);

/* Plays the game, unless the match is stopped first. `bans` are for the first player and the
 * second, as referee.h has them. */
MUST_CHECK dmk_status match_worker_play(struct match_worker *worker,
                                        struct scheduled_game scheduled,
                                        const struct message *const bans[2], struct fault *fault);

/* These two are for a game that has ended. */
struct game_result match_worker_result(const struct match_worker *worker,
                                       struct scheduled_game scheduled);
MUST_CHECK dmk_status match_worker_write_game(struct match_worker *worker,
                                              const struct game_result *result, struct buffer *out,
                                              struct fault *fault);
