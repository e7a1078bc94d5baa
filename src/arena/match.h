/* A match. Its games run on several threads, but are counted in the order of the schedule. So the
 * number of threads changes neither its file nor the game on which an SPRT ends. */
#pragma once

#include "arena/openings.h"
#include "arena/standings.h"

enum { MAX_JOBS = 256 };

/* What becomes of the earlier games of a named player whose command or files have changed. */
enum if_changed { IF_CHANGED_REFUSE, IF_CHANGED_REPLAY, IF_CHANGED_KEEP };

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
    enum if_changed if_changed;
    const char *replayed[MAX_PLAYERS]; /* names or texts of those whose games are played again */
    int replayed_count;

    /* Any thread or a signal handler may stop the match. Games in progress are then dropped. */
    struct search_signals *signals;

    /* These may be NULL, and are called on one thread at a time: before any game is played, after
     * each, and with whatever else the user should know. */
    void (*on_start)(const struct match *match, void *context);
    void (*on_game)(const struct match *match, const struct game_result *result, void *context);
    void (*on_note)(struct message note, void *context);
    void *context;

    /* Zeroed at first. */
    struct entry *entries;
    struct standings standings;
    int64_t games_left; /* to be played, in the shard */
};

MUST_CHECK dmk_status match_run(struct match *match, struct fault *fault);

/* Frees the openings too. */
void match_free(struct match *match);

/* Whether every game has been played, or its test has ended. */
bool match_is_finished(const struct match *match);

static inline const struct game *match_game(const struct match *match)
{
    return match->openings.settings.game;
}

/* In a tournament, one broken player must not hold up the others. */
static inline bool match_is_tournament(const struct match *match)
{
    return match->schedule.player_count > 2;
}

static inline void match_note(const struct match *match, struct message note)
{
    if (match->on_note != NULL) {
        match->on_note(note, match->context);
    }
}
