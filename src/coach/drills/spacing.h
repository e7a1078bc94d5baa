/* Spaced repetition: when a puzzle comes back. Times are seconds since 1970. */
#pragma once

#include "base/message.h"

enum drill_result {
    DRILL_SOLVED, /* at the first try, with no hint */
    DRILL_HELPED,
    DRILL_FAILED,
    DRILL_SKIPPED,
    DRILL_RESULT_COUNT
};

/* Solving a due puzzle without help moves it one step on in the schedule, to a longer wait. */
enum { LEARNT_STEP = 4 };

/* Zeroed, it is that of a puzzle that was never tried. */
struct spacing {
    int step; /* the column `rung` in the library */
    int64_t due;
};

/* A puzzle that is solved the first time it is seen skips steps, unless it comes from the player's
 * own mistake. */
struct spacing spacing_after(struct spacing before, bool is_own, enum drill_result result,
                             int64_t now);

/* "It comes back in 3 days." */
struct message spacing_describe(struct spacing spacing, int64_t now);

/* "10 minutes", "5 hours", "3 days". */
struct message describe_wait(int64_t seconds);

/* The rating to aim at after a first try at a puzzle of this rating. */
int rating_after(int rating, enum drill_result result);

/* "solved", "helped", "failed" or "skipped". */
const char *drill_result_code(enum drill_result result);
