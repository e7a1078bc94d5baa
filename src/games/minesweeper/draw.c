/* Draws an arrangement by walking the trellis backwards, taking each step as often as there are
 * arrangements behind it. */
#include "minesweeper/solver/odds.h"

/* Picks one of the things offered to it, in proportion to their weights. */
struct weighted_choice {
    struct random *random;
    double total;
    int winner;
};

static void weighted_choice_add(struct weighted_choice *choice, int entry, double weight)
{
    const double fraction = (double)(random_next(choice->random) >> 11) * 0x1p-53;
    choice->total += weight;
    if (fraction * choice->total < weight) {
        choice->winner = entry;
    }
}

static double ways_to(const struct trellis *trellis, int node, int mines)
{
    const bool in_range = mines >= trellis->nodes[node].least && mines <= trellis->nodes[node].most;
    return in_range ? trellis_weight(trellis, node, mines)->before : 0;
}

void odds_scatter(int16_t *cells, int cell_count, int count, struct random *random,
                  struct cell_set *mines)
{
    for (int i = 0; i < min_int(count, cell_count); i++) {
        const int chosen = i + random_below(random, cell_count - i);
        const int16_t cell = cells[chosen];
        cells[chosen] = cells[i];
        cells[i] = cell;
        cell_set_add(mines, cell);
    }
}

static void draw_region(const struct trellis *trellis, const struct region *region, int count,
                        struct random *random, struct cell_set *mines)
{
    int node = region->last_node;
    for (int index = region->end_group - 1; index >= region->first_group; index--) {
        struct group group = trellis->frontier.groups[index];
        struct weighted_choice step = {.random = random};
        for (int i = trellis->first_edge[index]; i < trellis->first_edge[index + 1]; i++) {
            const struct trellis_edge edge = trellis->edges[i];
            if (edge.to == node) {
                const double before = ways_to(trellis, edge.from, count - edge.mines);
                weighted_choice_add(&step, i, before * group_ways(&group, edge.mines));
            }
        }
        const struct trellis_edge taken = trellis->edges[step.winner];
        odds_scatter(group.members.cells, group.members.count, taken.mines, random, mines);
        count -= taken.mines;
        node = taken.from;
    }
}

static void draw_frontier(const struct trellis *trellis, struct random *random,
                          struct cell_set *mines)
{
    const struct trellis_node *whole = &trellis->nodes[trellis->whole];
    struct weighted_choice total = {.random = random};
    for (int count = whole->least; count <= whole->most; count++) {
        const struct weight *weight = trellis_weight(trellis, trellis->whole, count);
        weighted_choice_add(&total, count, weight->before * weight->after);
    }

    int left = total.winner;
    for (int i = trellis->region_count - 1; i >= 0; i--) {
        const struct region *region = &trellis->regions[i];
        struct weighted_choice share = {.random = random};
        for (int count = 0; count <= trellis->nodes[region->last_node].most; count++) {
            const double others = ways_to(trellis, region->earlier, left - count);
            weighted_choice_add(&share, count, others * ways_to(trellis, region->last_node, count));
        }
        draw_region(trellis, region, share.winner, random, mines);
        left -= share.winner;
    }
}

struct cell_set odds_draw(const struct trellis *trellis, const struct knowledge *knowledge,
                          struct random *random)
{
    struct cell_set mines = {0};
    draw_frontier(trellis, random, &mines);

    int left = knowledge->mines_left;
    for (int cell = 0; cell < grid_cell_count(knowledge->grid); cell++) {
        if (knowledge->cells[cell] == CELL_MINE) {
            cell_set_add(&mines, cell);
        } else if (cell_set_has(&mines, cell)) {
            left--;
        }
    }
    int16_t interior[MAX_CELLS];
    memcpy(interior, trellis->frontier.interior, sizeof interior);
    odds_scatter(interior, trellis->frontier.interior_count, left, random, &mines);
    return mines;
}
