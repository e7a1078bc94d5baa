/* Reviews, and the progress of the drills that come of them. As in json.h, NULL stands for memory
 * that ran out. */
#pragma once

#include "coach/review/review.h"
#include "store/drills/progress.h"
#include "json/json.h"

/* A script gets each move as text. A page knows no rules, so it also gets the board after each. */
enum review_moves { MOVES_AS_TEXT, MOVES_AS_FRAMES };

/* The review of the record's main line. It leaves the cursor at the end, and frames add the
 * reasons' lines to the record. */
json_t *json_of_review(struct record *record, const struct review *review, enum review_moves form,
                       const struct language *language);

/* The "tally", "wait" and "motifs" of the drills at a time in seconds since 1970. */
json_t *json_of_drill_progress(const struct drill_progress *progress, int64_t now,
                               const struct language *language);
