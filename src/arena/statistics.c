#include "arena/statistics.h"

#include <math.h>

static const double error_rate = 0.05;
static const double deviations_for_95_percent = 1.959963984540054;

double tally_score(const struct tally *tally)
{
    const int64_t games = tally_games(tally);
    return games > 0 ? (double)tally_half_points(tally) / (double)(2 * games) : 0.5;
}

static double bounded_elo(const struct tally *tally, double score)
{
    const double least = 0.5 / (double)(tally_games(tally) + 1);
    score = fmin(fmax(score, least), 1 - least);
    return 400 * log10(score / (1 - score));
}

static double score_of_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

double tally_elo(const struct tally *tally)
{
    return bounded_elo(tally, tally_score(tally));
}

static double pair_score(int half_points)
{
    return half_points / (PAIR_SCORES - 1.0);
}

/* How far the true score may lie from the one seen. */
static double score_margin(const struct tally *tally)
{
    double count = 0;
    double sum = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
        count += (double)tally->pairs[i];
        sum += (double)tally->pairs[i] * pair_score(i);
    }
    if (count == 0) {
        return 1;
    }
    const double mean = sum / count;
    double squares = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
        squares += (double)tally->pairs[i] * pow(pair_score(i) - mean, 2);
    }
    /* Pairs that ended alike, or nearly so, do not prove that none can differ. One that is as
     * different as can be may still have the chance at which it would be missed one time in twenty.
     */
    const double unseen = (1 - pow(error_rate, 1 / count)) * fmax(mean, 1 - mean);
    return fmax(deviations_for_95_percent * sqrt(squares) / count, unseen);
}

double tally_elo_margin(const struct tally *tally)
{
    const double score = tally_score(tally);
    const double margin = score_margin(tally);
    return (bounded_elo(tally, score + margin) - bounded_elo(tally, score - margin)) / 2;
}

/* Of all distributions of pair scores with this mean, the likeliest is the one seen, with each
 * score's share divided by 1 + tilt * (score - mean). Returns the log-likelihood that this costs.
 * The cost is concave in the tilt, which lies where it peaks. */
static double misfit(const struct tally *tally, double mean)
{
    enum { HALVINGS = 48 };
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double cost = 0;
    for (int halving = 0; halving < HALVINGS; halving++) {
        const double tilt = (low + high) / 2;
        double slope = 0;
        cost = 0;
        for (int i = 0; i < PAIR_SCORES; i++) {
            const double offset = pair_score(i) - mean;
            if (tally->pairs[i] > 0) {
                slope += (double)tally->pairs[i] * offset / (1 + tilt * offset);
                cost += (double)tally->pairs[i] * log1p(tilt * offset);
            }
        }
        *(slope > 0 ? &low : &high) = tilt;
    }
    return cost;
}

double sprt_llr(struct sprt sprt, const struct tally *tally)
{
    return misfit(tally, score_of_elo(sprt.elo0)) - misfit(tally, score_of_elo(sprt.elo1));
}

double sprt_bound(void)
{
    return log((1 - error_rate) / error_rate);
}

enum sprt_verdict sprt_judge(struct sprt sprt, const struct tally *tally)
{
    const double llr = sprt_is_set(sprt) ? sprt_llr(sprt, tally) : 0;
    if (fabs(llr) < sprt_bound()) {
        return SPRT_OPEN;
    }
    return llr > 0 ? SPRT_H1 : SPRT_H0;
}
