#include "minesweeper/solver/sight.h"

void sight_start(struct sight *sight, struct grid grid, int mines)
{
    *sight = (struct sight){.grid = grid, .mines_left = mines};
    for (int row = 0; row < grid.rows; row++) {
        const int height = 1 + (row > 0) + (row < grid.rows - 1);
        for (int column = 0; column < grid.columns; column++) {
            const int width = 1 + (column > 0) + (column < grid.columns - 1);
            const int cell = sight->unknown_count++;
            sight->cells[cell] = SIGHT_UNKNOWN;
            sight->unknown_around[cell] = (uint8_t)(height * width - 1);
        }
    }
}

void sight_learn(struct sight *sight, int cell, int value)
{
    if (sight->cells[cell] == SIGHT_UNKNOWN) {
        const bool is_mine = value == SIGHT_MINE;
        const struct neighbours around = grid_neighbours(sight->grid, cell);
        for (int i = 0; i < around.count; i++) {
            sight->unknown_around[around.cells[i]]--;
            sight->mines_around[around.cells[i]] += is_mine;
        }
        sight->unknown_count--;
        sight->mines_left -= is_mine;
    }
    sight->cells[cell] = (uint8_t)value;
}

static struct neighbours neighbours_between(const struct sight *sight, int cell, int least,
                                            int most)
{
    const struct neighbours around = grid_neighbours(sight->grid, cell);
    struct neighbours chosen = {0};
    for (int i = 0; i < around.count; i++) {
        const int value = sight->cells[around.cells[i]];
        if (value >= least && value <= most) {
            neighbours_add(&chosen, around.cells[i]);
        }
    }
    return chosen;
}

struct neighbours sight_unknown_around(const struct sight *sight, int cell)
{
    return neighbours_between(sight, cell, SIGHT_UNKNOWN, SIGHT_UNKNOWN);
}

struct neighbours sight_numbers_around(const struct sight *sight, int cell)
{
    return neighbours_between(sight, cell, 0, MAX_NEIGHBOURS);
}

int sight_find(const struct sight *sight, int value)
{
    const uint8_t *found = memchr(sight->cells, value, (size_t)grid_cell_count(sight->grid));
    return found != NULL ? (int)(found - sight->cells) : DMK_NO_CELL;
}
