#include "minesweeper/solver/odds.h"

#include "minesweeper/solver/deduce.h"

/* Over all arrangements, how often the cells of a set hold a mine and how often not. */
struct tally {
    double mined;
    double clear;
};

static void tally_add(struct tally *tally, double weight, int mines, int cells)
{
    tally->mined += weight * mines;
    tally->clear += weight * (cells - mines);
}

/* A tally is a sum of terms that neither cancel nor underflow, so a zero is a proof. */
static void settle(struct odds *odds, struct knowledge *knowledge, struct tally tally,
                   const int16_t *cells, int count)
{
    for (int i = 0; i < count; i++) {
        if (tally.mined == 0 || tally.clear == 0) {
            knowledge_learn(knowledge, cells[i], tally.mined == 0 ? CELL_SAFE : CELL_MINE);
        } else {
            odds->risk[cells[i]] = tally.mined / (tally.mined + tally.clear);
        }
    }
}

/* The interior takes whatever mines the frontier leaves, in any of its cells. */
static struct tally weigh_interior(struct odds *odds, struct trellis *trellis, int mines_left)
{
    const struct trellis_node *whole = &trellis->nodes[trellis->whole];
    const int cells = trellis->frontier.interior_count;
    struct tally tally = {0};
    double ways = ONE_ARRANGEMENT;
    for (int mines = 0; mines <= min_int(cells, mines_left - whole->least); mines++) {
        if (mines_left - mines <= whole->most) {
            struct weight *weight = trellis_weight(trellis, trellis->whole, mines_left - mines);
            weight->after = ways;
            odds->weight += weight->before * ways;
            tally_add(&tally, weight->before * ways, mines, cells);
        }
        ways = ways * (cells - mines) / (mines + 1);
    }
    return tally;
}

static void split_region(struct trellis *trellis, const struct region *region)
{
    const struct trellis_node *own = &trellis->nodes[region->last_node];
    const struct trellis_node *earlier = &trellis->nodes[region->earlier];
    for (int outside = earlier->least; outside <= earlier->most; outside++) {
        struct weight *others = trellis_weight(trellis, region->earlier, outside);
        for (int inside = own->least; inside <= own->most; inside++) {
            struct weight *within = trellis_weight(trellis, region->last_node, inside);
            const double after = trellis_weight(trellis, region->combined, outside + inside)->after;
            others->after += within->before * after;
            within->after += others->before * after;
        }
    }
}

static struct tally carry_back(struct trellis *trellis, int index)
{
    const struct group *group = &trellis->frontier.groups[index];
    struct tally tally = {0};
    for (int i = trellis->first_edge[index]; i < trellis->first_edge[index + 1]; i++) {
        const struct trellis_edge edge = trellis->edges[i];
        const struct trellis_node *source = &trellis->nodes[edge.from];
        const double ways = group_ways(group, edge.mines);
        double through = 0;
        for (int mines = source->least; mines <= source->most; mines++) {
            struct weight *weight = trellis_weight(trellis, edge.from, mines);
            const double after = ways * trellis_weight(trellis, edge.to, mines + edge.mines)->after;
            weight->after += after;
            through += weight->before * after;
        }
        tally_add(&tally, through, edge.mines, group->members.count);
    }
    return tally;
}

static bool each_number_can_be_met(const struct knowledge *knowledge)
{
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        const int lacking = knowledge_lacking(knowledge, cell);
        if (knowledge_is_number(knowledge, cell) &&
            (lacking < 0 || lacking > knowledge->unknown_around[cell])) {
            return false;
        }
    }
    return knowledge->mines_left >= 0 && knowledge->mines_left <= knowledge->unknown_count;
}

enum count_result odds_count(struct odds *odds, struct trellis *trellis,
                             struct knowledge *knowledge)
{
    odds->weight = 0;
    deduce_from_numbers(knowledge);
    if (!each_number_can_be_met(knowledge)) {
        return COUNT_IMPOSSIBLE;
    }
    const enum count_result result = trellis_build(trellis, knowledge);
    if (result == COUNT_TOO_LARGE) {
        odds_estimate(odds, knowledge);
    }
    if (result != COUNT_EXACT) {
        return result;
    }

    const struct frontier *frontier = &trellis->frontier;
    const struct tally interior = weigh_interior(odds, trellis, knowledge->mines_left);
    if (odds->weight == 0) {
        return COUNT_IMPOSSIBLE;
    }
    settle(odds, knowledge, interior, frontier->interior, frontier->interior_count);
    for (int i = trellis->region_count - 1; i >= 0; i--) {
        split_region(trellis, &trellis->regions[i]);
    }
    for (int i = frontier->group_count - 1; i >= 0; i--) {
        const struct neighbours *members = &frontier->groups[i].members;
        settle(odds, knowledge, carry_back(trellis, i), members->cells, members->count);
    }
    return COUNT_EXACT;
}

int odds_safest(const struct odds *odds, const struct knowledge *knowledge)
{
    int safest = DMK_NO_CELL;
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge->cells[cell] == CELL_UNKNOWN &&
            (safest == DMK_NO_CELL || odds->risk[cell] < odds->risk[safest])) {
            safest = cell;
        }
    }
    return safest;
}
