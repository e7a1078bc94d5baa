/* The chance of a mine on each cell, if every arrangement that fits is as likely as any other.
 * Only the four basic operations are used, so the figures are the same on every CPU. */
#pragma once

#include "base/random.h"
#include "minesweeper/solver/trellis.h"

/* There can be 2^1200 arrangements, which a double holds only if each weighs this little. */
#define ONE_ARRANGEMENT 0x1p-500

struct odds {
    double weight;          /* of all the arrangements that fit; 0 for an estimate */
    double risk[MAX_CELLS]; /* only for the cells that are still unknown */
};

/* Counts, and adds every cell that is certain to `knowledge`. After COUNT_TOO_LARGE the risks are
 * estimates, and only what single numbers prove has been added. */
enum count_result odds_count(struct odds *odds, struct trellis *trellis,
                             struct knowledge *knowledge);

/* Straight after an exact count, draws one of the arrangements, each with the same chance. */
struct cell_set odds_draw(const struct trellis *trellis, const struct knowledge *knowledge,
                          struct random *random);

/* Rough risks, strictly between 0 and 1, in time that depends on the board's size alone. */
void odds_estimate(struct odds *odds, const struct knowledge *knowledge);

/* The unknown cell of least risk, or DMK_NO_CELL. */
int odds_safest(const struct odds *odds, const struct knowledge *knowledge);

/* Adds `count` of the cells to `mines`, at random. It reorders them. */
void odds_scatter(int16_t *cells, int cell_count, int count, struct random *random,
                  struct cell_set *mines);
