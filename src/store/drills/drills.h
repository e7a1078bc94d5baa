/* The player's puzzles: those made of their own mistakes, the shipped ones and imported ones, each
 * with its schedule. Times are seconds since 1970.
 *
 * After `store_save_review`, call `store_make_drills`. To drill, call `store_next_drill`, play it
 * out with coach/drill.h, and give `store_note_drill` the result. */
#pragma once

#include "coach/puzzle.h"
#include "coach/review.h"
#include "coach/spacing.h"
#include "store/store.h"

enum whose_mistakes {
    OF_PEOPLE, /* who played here; in an imported game that is nobody */
    OF_WHITE,
    OF_BLACK,
    OF_BOTH
};

/* Reads "white", "black" or "both". */
MUST_CHECK dmk_status whose_mistakes_read(struct span text, enum whose_mistakes *whose,
                                          struct fault *fault);

/* An unknown id gives DMK_REFUSED. */
MUST_CHECK dmk_status store_was_played_here(struct store *store, int64_t game_id, bool *was_played,
                                            struct fault *fault);

/* Notes the mistakes of a stored game, and makes puzzles of those that it has not seen before. That
 * takes a few searches each, with the effort, signals and progress of `options`. `count` is how
 * many puzzles the game then has. They go with it when it is deleted. */
MUST_CHECK dmk_status store_make_drills(struct store *store, int64_t game_id,
                                        const struct review *review, enum whose_mistakes whose,
                                        const struct review_options *options, int *count,
                                        struct fault *fault);

enum puzzle_origin { ORIGIN_OWN, ORIGIN_SHIPPED, ORIGIN_IMPORTED, ORIGIN_COUNT };

struct stored_puzzle {
    int64_t id; /* 0 if there is none */
    enum puzzle_origin origin;
    int64_t game_id; /* for an own one, the library's game and the ply, from 1, of the mistake */
    int ply;
    struct spacing spacing;
    struct puzzle puzzle;
};

/* Zeroed, it takes any. */
struct drill_filter {
    const struct game *game;
    const char *motif; /* a code */
    bool only_own;
    int64_t game_id; /* only the mistakes of this game of the library */

    /* Unless it is 0, puzzles that are not due come too, if they were last tried before this time.
     * Set it to when the player asked for a game's mistakes, and each of them comes once. */
    int64_t again_before;
};

/* First what is due, then own mistakes that are new, then the new puzzle that suits the player's
 * results best. It gives the same one until that is noted. */
MUST_CHECK dmk_status store_next_drill(struct store *store, const struct drill_filter *filter,
                                       int64_t now, struct stored_puzzle *next,
                                       struct fault *fault);

/* An unknown id gives DMK_REFUSED, here and below. */
MUST_CHECK dmk_status store_load_drill(struct store *store, int64_t id, struct stored_puzzle *found,
                                       struct fault *fault);

/* Call it once for each attempt. It gives the puzzle's new schedule. */
MUST_CHECK dmk_status store_note_drill(struct store *store, int64_t id, enum drill_result result,
                                       int64_t now, struct spacing *spacing, struct fault *fault);

/* "own", "shipped" or "imported". */
const char *origin_code(enum puzzle_origin origin);
