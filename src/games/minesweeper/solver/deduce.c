#include "minesweeper/solver/deduce.h"

/* Two numbers can share a cell if they are at most this far apart. */
enum { PAIR_DISTANCE = 2 };

struct deduction {
    struct knowledge *knowledge;
    struct finding first_safe;
};

static bool has_safe_cell(const struct deduction *deduction)
{
    return deduction->first_safe.cell != DMK_NO_CELL;
}

static void prove_safe(struct deduction *deduction, int cell, struct finding why)
{
    if (!has_safe_cell(deduction)) {
        deduction->first_safe = why;
        deduction->first_safe.cell = cell;
    }
    knowledge_learn(deduction->knowledge, cell, CELL_SAFE);
}

static void prove_all_safe(struct deduction *deduction, struct neighbours cells, struct finding why)
{
    for (int i = 0; i < cells.count; i++) {
        prove_safe(deduction, cells.cells[i], why);
    }
}

static void prove_all_mines(struct knowledge *knowledge, struct neighbours cells)
{
    for (int i = 0; i < cells.count; i++) {
        knowledge_learn(knowledge, cells.cells[i], CELL_MINE);
    }
}

/* Each rule returns whether it proved anything. */

static bool apply_numbers(struct deduction *deduction)
{
    struct knowledge *knowledge = deduction->knowledge;
    const int unknown_before = knowledge->unknown_count;
    for (int clue = 0; clue < grid_cell_count(knowledge->grid); clue++) {
        if (!knowledge_is_clue(knowledge, clue)) {
            continue;
        }
        if (knowledge_lacking(knowledge, clue) == 0) {
            prove_all_safe(deduction, knowledge_unknown_around(knowledge, clue),
                           (struct finding){.reason = REASON_NUMBER, .clue = clue});
        } else if (knowledge_lacking(knowledge, clue) == knowledge->unknown_around[clue]) {
            prove_all_mines(knowledge, knowledge_unknown_around(knowledge, clue));
        }
    }
    return knowledge->unknown_count < unknown_before;
}

static struct neighbours without(const struct neighbours *cells, const struct neighbours *others)
{
    struct neighbours rest = {0};
    for (int i = 0; i < cells->count; i++) {
        if (!neighbours_have(others, cells->cells[i])) {
            neighbours_add(&rest, cells->cells[i]);
        }
    }
    return rest;
}

/* If `other` lacks as many more mines than `clue` as it has cells of its own, those are all mines,
 * and the shared cells hold every mine that `clue` lacks. */
static bool apply_pair(struct deduction *deduction, int clue, int other)
{
    struct knowledge *knowledge = deduction->knowledge;
    const int surplus = knowledge_lacking(knowledge, other) - knowledge_lacking(knowledge, clue);
    if (surplus < 0) {
        return false;
    }
    const struct neighbours around_clue = knowledge_unknown_around(knowledge, clue);
    const struct neighbours around_other = knowledge_unknown_around(knowledge, other);
    const struct neighbours mines = without(&around_other, &around_clue);
    if (mines.count != surplus) {
        return false;
    }
    const struct neighbours safe = without(&around_clue, &around_other);
    prove_all_mines(knowledge, mines);
    prove_all_safe(deduction, safe,
                   (struct finding){.reason = REASON_PAIR, .clue = clue, .other_clue = other});
    return mines.count + safe.count > 0;
}

static bool apply_pairs_with(struct deduction *deduction, int clue)
{
    const struct grid grid = deduction->knowledge->grid;
    const int top = max_int(clue / grid.columns - PAIR_DISTANCE, 0);
    const int bottom = min_int(clue / grid.columns + PAIR_DISTANCE, grid.rows - 1);
    const int left = max_int(clue % grid.columns - PAIR_DISTANCE, 0);
    const int right = min_int(clue % grid.columns + PAIR_DISTANCE, grid.columns - 1);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const int other = row * grid.columns + column;
            if (other != clue && knowledge_is_clue(deduction->knowledge, other) &&
                apply_pair(deduction, clue, other)) {
                return true;
            }
        }
    }
    return false;
}

/* It stops at the first success, after which single numbers may be enough again. */
static bool apply_pairs(struct deduction *deduction)
{
    for (int clue = 0; clue < grid_cell_count(deduction->knowledge->grid); clue++) {
        if (knowledge_is_clue(deduction->knowledge, clue) && apply_pairs_with(deduction, clue)) {
            return true;
        }
    }
    return false;
}

static bool apply_mine_count(struct deduction *deduction)
{
    const struct knowledge *knowledge = deduction->knowledge;
    if (knowledge->mines_left != 0 || knowledge->unknown_count == 0) {
        return false;
    }
    prove_safe(deduction, knowledge_find(knowledge, CELL_UNKNOWN),
               (struct finding){.reason = REASON_MINE_COUNT});
    return true;
}

bool deduce_safe_cell(struct knowledge *knowledge, struct finding *finding)
{
    struct deduction deduction = {.knowledge = knowledge, .first_safe.cell = DMK_NO_CELL};
    bool progress = true;
    while (progress && !has_safe_cell(&deduction)) {
        progress =
            apply_numbers(&deduction) || apply_pairs(&deduction) || apply_mine_count(&deduction);
    }
    *finding = deduction.first_safe;
    return has_safe_cell(&deduction);
}

void deduce_from_numbers(struct knowledge *knowledge)
{
    struct deduction deduction = {.knowledge = knowledge, .first_safe.cell = DMK_NO_CELL};
    while (apply_numbers(&deduction)) {
    }
}
