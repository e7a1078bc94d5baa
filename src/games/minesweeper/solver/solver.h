/* The solver. It gets a `struct knowledge` and never a position, so it cannot see the mines. */
#pragma once

#include "minesweeper/solver/deduce.h"
#include "minesweeper/solver/odds.h"

/* The cell to open on a board with a safe cell left: one that is provably safe, for the simplest
 * reason, or else the best guess. What it proves is added to `knowledge`. It finds none after
 * COUNT_IMPOSSIBLE or COUNT_NO_MEMORY. */
enum count_result solver_choose(struct knowledge *knowledge, struct finding *finding);

/* As `odds_count`, with memory of its own. */
enum count_result solver_odds(struct knowledge *knowledge, struct odds *odds);

/* Draws one of the layouts that fit, if the count is exact. */
enum count_result solver_draw(struct knowledge *knowledge, struct random *random,
                              struct cell_set *mines);
