/* Makes puzzles of the positions in which one move is clearly best. */
#pragma once

#include "coach/drills/puzzle.h"
#include "coach/review/review.h"

enum { MOST_ASKED = 9 }; /* plies */

/* From the position at the record's cursor. Up to `most_answers` moves may be equally good, and all
 * others must be blunders. The puzzle is unrated. */
MUST_CHECK dmk_status compose_puzzle(const struct analyst *analyst, const struct record *record,
                                     int most_answers, struct puzzle *puzzle, bool *made,
                                     struct fault *fault);

/* Whether a reviewed move is bad enough to learn from. */
static inline bool is_worth_drilling(const struct judgement *judgement)
{
    return judgement->label >= LABEL_MISTAKE;
}

/* From the mistake at `ply`, counted from 1, of a reviewed game. The task is to improve on it or,
 * where many moves would have done, to punish it. */
MUST_CHECK dmk_status compose_from_mistake(const struct analyst *analyst,
                                           const struct review *review, int ply,
                                           struct puzzle *puzzle, bool *made, struct fault *fault);

struct mistake {
    int ply; /* counted from 1 */
    bool has_puzzle;
    struct puzzle puzzle; /* once composed, its motif is set in any case */
};

/* Zeroed, it is empty. */
struct mistakes {
    int count;
    struct mistake *items;
};

void mistakes_free(struct mistakes *mistakes);

/* Fills in the puzzles of the listed plies. That takes a few searches each, with the effort,
 * threads, signals and progress of `options`. */
MUST_CHECK dmk_status compose_mistakes(const struct review *review,
                                       const struct review_options *options,
                                       struct mistakes *mistakes, struct fault *fault);
