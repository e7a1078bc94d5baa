/* Where one job of a match plays its games, with players of its own. */
#pragma once

#include "arena/match.h"

struct venue {
    const struct match *match;
    struct entrant entrants[MAX_PLAYERS];
    struct bout bout; /* the caller puts each game's opening into its record */
};

/* Readies a zeroed venue. It starts no player yet. */
void venue_open(struct venue *venue, const struct match *match);
void venue_close(struct venue *venue);

/* Meets every player before the first game, so that a mistake in the call costs no games, and
 * names them in the match. One that starts but misbehaves is let in, to forfeit. */
MUST_CHECK dmk_status venue_check_in(struct venue *venue, struct match *match, struct fault *fault);

/* Plays the game, unless the match is stopped first. */
MUST_CHECK dmk_status venue_play(struct venue *venue, struct fixture fixture, struct fault *fault);

/* These two are for a game that has ended. */
struct game_result venue_result(const struct venue *venue, int64_t number);
MUST_CHECK dmk_status venue_write_game(struct venue *venue, const struct game_result *result,
                                       struct buffer *out, struct fault *fault);
