/* A match. Its games run on several threads, but are counted in the order of the schedule. So the
 * number of threads changes neither its file nor the game on which an SPRT ends. */
#pragma once

#include "arena/openings.h"
#include "arena/standings.h"

enum { MAX_JOBS = 256 };

struct match {
    const char *const *players; /* their texts, one for each in the schedule */
    struct schedule schedule;
    struct terms terms;
    struct openings openings;
    struct sprt sprt;       /* for the first player */
    struct match_mark mark; /* the caller sets its seed */
    int jobs;               /* a server among the players makes it 1 */

    /* For the games; may be NULL. If it holds some, the match goes on from them. */
    const char *path;
    bool adopts_seed; /* that of such games */
    bool starts_anew; /* such games, or whatever else is there, are dropped */

    /* Any thread or a signal handler may stop the match. Games in progress are then dropped. */
    struct search_signals *signals;

    /* These may be NULL. The first is called before any game is played, and the second after each,
     * on one thread at a time. */
    void (*on_start)(const struct match *match, void *context);
    void (*on_game)(const struct match *match, const struct game_result *result, void *context);
    void *context;

    /* Zeroed at first. */
    struct player_name names[MAX_PLAYERS];
    struct standings standings;
};

MUST_CHECK dmk_status match_run(struct match *match, struct fault *fault);

/* Whether every game has been played, or its test has ended. */
bool match_is_finished(const struct match *match);

static inline const struct game *match_game(const struct match *match)
{
    return match->openings.settings.game;
}
