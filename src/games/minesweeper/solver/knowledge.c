#include "minesweeper/solver/knowledge.h"

void knowledge_start(struct knowledge *knowledge, struct grid grid, int mines)
{
    *knowledge = (struct knowledge){.grid = grid, .mines_left = mines};
    for (int row = 0; row < grid.rows; row++) {
        const int height = 1 + (row > 0) + (row < grid.rows - 1);
        for (int column = 0; column < grid.columns; column++) {
            const int width = 1 + (column > 0) + (column < grid.columns - 1);
            const int cell = knowledge->unknown_count++;
            knowledge->cells[cell] = CELL_UNKNOWN;
            knowledge->unknown_around[cell] = (uint8_t)(height * width - 1);
        }
    }
}

void knowledge_learn(struct knowledge *knowledge, int cell, int value)
{
    if (knowledge->cells[cell] == CELL_UNKNOWN) {
        const bool is_mine = value == CELL_MINE;
        const struct neighbours around = grid_neighbours(knowledge->grid, cell);
        for (int i = 0; i < around.count; i++) {
            knowledge->unknown_around[around.cells[i]]--;
            knowledge->mines_around[around.cells[i]] += is_mine;
        }
        knowledge->unknown_count--;
        knowledge->mines_left -= is_mine;
    }
    knowledge->cells[cell] = (uint8_t)value;
}

static struct neighbours neighbours_between(const struct knowledge *knowledge, int cell, int least,
                                            int most)
{
    const struct neighbours around = grid_neighbours(knowledge->grid, cell);
    struct neighbours chosen = {0};
    for (int i = 0; i < around.count; i++) {
        const int value = knowledge->cells[around.cells[i]];
        if (value >= least && value <= most) {
            neighbours_add(&chosen, around.cells[i]);
        }
    }
    return chosen;
}

struct neighbours knowledge_unknown_around(const struct knowledge *knowledge, int cell)
{
    return neighbours_between(knowledge, cell, CELL_UNKNOWN, CELL_UNKNOWN);
}

struct neighbours knowledge_numbers_around(const struct knowledge *knowledge, int cell)
{
    return neighbours_between(knowledge, cell, 0, MAX_NEIGHBOURS);
}

int knowledge_find(const struct knowledge *knowledge, int value)
{
    const uint8_t *found =
        memchr(knowledge->cells, value, (size_t)grid_cell_count(knowledge->grid));
    return found != NULL ? (int)(found - knowledge->cells) : DMK_NO_CELL;
}
