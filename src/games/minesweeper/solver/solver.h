/* The solver. It knows nothing of positions: a sight is all that it gets. */
#pragma once

#include "minesweeper/solver/deduce.h"
#include "minesweeper/solver/odds.h"

/* The cell to open on a board with a safe cell left: one that is provably safe, for the simplest
 * reason, or else the best guess. What it proves is added to `sight`. It finds none after
 * COUNT_IMPOSSIBLE or COUNT_NO_MEMORY. */
enum count_result solver_choose(struct sight *sight, struct finding *finding);

/* As `odds_count`, with memory of its own. */
enum count_result solver_odds(struct sight *sight, struct odds *odds);

/* Draws one of the layouts that fit, if the count is exact. */
enum count_result solver_draw(struct sight *sight, struct random *random, struct cell_set *mines);
