/* How the drills stand, and which motifs recur. */
#pragma once

#include "store/drills/drills.h"

struct drill_tally {
    int mistakes; /* and blunders, in the player's reviewed games */
    int puzzles;
    int own;      /* of these puzzles: made of the player's mistakes */
    int unseen;   /* never tried */
    int due;      /* to repeat now, or own and unseen */
    int learnt;   /* not due again for weeks */
    int attempts; /* not counting those that were skipped */
    int solved;   /* of these attempts: at the first try, with no hint */
};

struct motif_progress {
    const struct motif *motif;
    const struct game *game; /* one game of the family that it belongs to */
    struct drill_tally tally;
};

struct game_progress {
    const struct game *game;
    struct drill_tally tally;
};

enum { MAX_MOTIF_ROWS = 96, MAX_GAME_ROWS = 32 };

/* A plain value. */
struct drill_progress {
    struct drill_tally total;
    int64_t next_due; /* when the next puzzle that is not due yet will be; or 0 */

    /* Those that the player has met: first by mistakes, then by attempts that were not solved. */
    struct motif_progress motifs[MAX_MOTIF_ROWS];
    int motif_count;

    /* Those that have puzzles, in the order of the menu. */
    struct game_progress games[MAX_GAME_ROWS];
    int game_count;
};

/* For one game or, with NULL, for all. */
MUST_CHECK dmk_status store_drill_progress(struct store *store, const struct game *game,
                                           int64_t now, struct drill_progress *progress,
                                           struct fault *fault);
