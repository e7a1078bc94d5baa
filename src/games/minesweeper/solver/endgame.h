/* Perfect guessing, once few enough arrangements fit to try every line of play in each. */
#pragma once

#include "minesweeper/solver/odds.h"

/* Sets `cell` to the guess that wins most often, or to DMK_NO_CELL if that is too much work to
 * find. `odds` are exact, and no cell is known to be safe. Returns false if memory runs out. */
bool endgame_best_guess(const struct knowledge *knowledge, const struct odds *odds, int *cell);
