/* Risks for a board that is too tangled to count: each number in turn, and then the count of mines,
 * pulls the risks of its cells towards the sum that it demands. */
#include "minesweeper/solver/odds.h"

enum { ROUNDS = 40 };

/* No estimate claims to be certain. */
static const double LEAST_RISK = 0.005;

static void pull_towards(struct odds *odds, const int16_t *cells, int count, int mines)
{
    double expected = 0;
    for (int i = 0; i < count; i++) {
        expected += odds->risk[cells[i]];
    }
    for (int i = 0; i < count; i++) {
        const double mined = odds->risk[cells[i]] * mines / expected;
        const double clear = (1 - odds->risk[cells[i]]) * (count - mines) / (count - expected);
        const double risk = mined / (mined + clear);
        const double capped = risk > 1 - LEAST_RISK ? 1 - LEAST_RISK : risk;
        odds->risk[cells[i]] = capped < LEAST_RISK ? LEAST_RISK : capped;
    }
}

void odds_estimate(struct odds *odds, const struct knowledge *knowledge)
{
    int16_t unknown[MAX_CELLS];
    int unknown_count = 0;
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge->cells[cell] == CELL_UNKNOWN) {
            unknown[unknown_count++] = (int16_t)cell;
            odds->risk[cell] = 0.5;
        }
    }
    for (int round = 0; round < ROUNDS; round++) {
        pull_towards(odds, unknown, unknown_count, knowledge->mines_left);
        for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
            if (knowledge_is_clue(knowledge, cell)) {
                const struct neighbours around = knowledge_unknown_around(knowledge, cell);
                pull_towards(odds, around.cells, around.count, knowledge_lacking(knowledge, cell));
            }
        }
    }
}
