/* What a match says about strength. Elo is logistic.
 *
 * The two games of an opening are not independent, so errors come from the scores of whole pairs.
 */
#pragma once

#include "base/common.h"

enum { PAIR_SCORES = 5 };

struct tally {
    int64_t wins;
    int64_t draws;
    int64_t losses;
    int64_t pairs[PAIR_SCORES]; /* by their half points, from 0 to 4 */
};

static inline int64_t tally_games(const struct tally *tally)
{
    return tally->wins + tally->draws + tally->losses;
}

static inline int64_t tally_half_points(const struct tally *tally)
{
    return 2 * tally->wins + tally->draws;
}

/* From 0 to 1, and a half before the first game. */
double tally_score(const struct tally *tally);

/* Always finite: all wins or all losses count as if one more game had been drawn. */
double tally_elo(const struct tally *tally);

/* Half the width of the 95% confidence interval. */
double tally_elo_margin(const struct tally *tally);

/* A sequential probability ratio test of whether the difference is `elo0` or `elo1`. It errs 5% of
 * the time either way. Zeroed, it is no test. */
struct sprt {
    double elo0;
    double elo1;
};

enum sprt_verdict { SPRT_OPEN, SPRT_H0, SPRT_H1 };

static inline bool sprt_is_set(struct sprt sprt)
{
    return sprt.elo0 < sprt.elo1;
}

/* The log-likelihood ratio. The test ends once it is `sprt_bound` away from 0. */
double sprt_llr(struct sprt sprt, const struct tally *tally);
double sprt_bound(void);
enum sprt_verdict sprt_judge(struct sprt sprt, const struct tally *tally);
