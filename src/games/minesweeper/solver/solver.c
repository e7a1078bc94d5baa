#include "minesweeper/solver/solver.h"

#include "minesweeper/solver/guess.h"

/* A safe cell that touches no number can only be safe because the numbers need all the mines. */
static bool find_counted_safe_cell(const struct knowledge *knowledge, struct finding *finding)
{
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge->cells[cell] == CELL_SAFE &&
            knowledge_numbers_around(knowledge, cell).count == 0) {
            *finding = (struct finding){.cell = cell, .reason = REASON_MINE_COUNT};
            return true;
        }
    }
    *finding = (struct finding){.cell = knowledge_find(knowledge, CELL_SAFE),
                                .reason = REASON_ARRANGEMENTS};
    return finding->cell != DMK_NO_CELL;
}

static enum count_result choose_by_counting(struct trellis *trellis, struct knowledge *knowledge,
                                            struct finding *finding)
{
    struct odds odds;
    const enum count_result result = odds_count(&odds, trellis, knowledge);
    if (result == COUNT_IMPOSSIBLE || result == COUNT_NO_MEMORY ||
        find_counted_safe_cell(knowledge, finding)) {
        return result;
    }
    if (result == COUNT_TOO_LARGE) {
        *finding =
            (struct finding){.cell = odds_safest(&odds, knowledge), .reason = REASON_ESTIMATE};
    } else if (!guess_choose(trellis, knowledge, &odds, finding)) {
        return COUNT_NO_MEMORY;
    }
    finding->risk = odds.risk[finding->cell];
    return result;
}

enum count_result solver_choose(struct knowledge *knowledge, struct finding *finding)
{
    if (deduce_safe_cell(knowledge, finding)) {
        return COUNT_EXACT;
    }
    struct trellis *trellis = trellis_create();
    const enum count_result result =
        trellis != NULL ? choose_by_counting(trellis, knowledge, finding) : COUNT_NO_MEMORY;
    trellis_destroy(trellis);
    return result;
}

/* What pairs prove narrows the frontier, and stays proved if the rest must be estimated. */
static enum count_result deduce_and_count(struct odds *odds, struct trellis *trellis,
                                          struct knowledge *knowledge)
{
    struct finding finding;
    while (deduce_safe_cell(knowledge, &finding)) {
    }
    return trellis != NULL ? odds_count(odds, trellis, knowledge) : COUNT_NO_MEMORY;
}

enum count_result solver_odds(struct knowledge *knowledge, struct odds *odds)
{
    struct trellis *trellis = trellis_create();
    const enum count_result result = deduce_and_count(odds, trellis, knowledge);
    trellis_destroy(trellis);
    return result;
}

enum count_result solver_draw(struct knowledge *knowledge, struct random *random,
                              struct cell_set *mines)
{
    struct odds odds;
    struct trellis *trellis = trellis_create();
    const enum count_result result = deduce_and_count(&odds, trellis, knowledge);
    if (result == COUNT_EXACT) {
        *mines = odds_draw(trellis, knowledge, random);
    }
    trellis_destroy(trellis);
    return result;
}
