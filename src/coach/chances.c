#include "coach/chances.h"

#include <math.h>

#include "games/curves.h"
#include "search/score.h"

int chances_of_score(const struct game *game, int score)
{
    if (score_is_decisive(score)) {
        return score > 0 ? ALL_CHANCES : 0;
    }
    const double share = 1 / (1 + exp(-(double)score / curve_scale(game)));
    return clamp_int((int)lround(share * ALL_CHANCES), 1, ALL_CHANCES - 1);
}

/* Lichess's published formula, so that its users can compare. */
int accuracy_of_drop(int drop)
{
    const double percent = 103.17 * exp(-0.04354 * drop / 10) - 3.17;
    return clamp_int((int)lround(percent * 10), 0, 1000);
}
