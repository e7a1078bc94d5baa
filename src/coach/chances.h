/* From scores to what people can compare: winning chances and accuracy, both in thousandths. */
#pragma once

#include "core/game.h"

enum { ALL_CHANCES = 1000, EVEN_CHANCES = ALL_CHANCES / 2, HOPELESS_CHANCES = 150 };

/* The share of the points that a side with this score can expect: a draw counts half. Only a proved
 * result gives none or all. */
int chances_of_score(const struct game *game, int score);

/* The accuracy of a move that gives up so many chances. */
int accuracy_of_drop(int drop);

static inline int whole_percent(int thousandths)
{
    return (thousandths + 5) / 10;
}
