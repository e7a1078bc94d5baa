/* The shape of a minefield, and which cells touch. */
#pragma once

#include <damoku/basics.h>

#include "core/cell.h"

enum { MAX_NEIGHBOURS = 8 };

struct grid {
    int rows;
    int columns;
};

/* Some or all of the cells around one, in ascending order. */
struct neighbours {
    int count;
    int16_t cells[MAX_NEIGHBOURS];
};

static inline int grid_cell_count(struct grid grid)
{
    return grid.rows * grid.columns;
}

static inline void neighbours_add(struct neighbours *neighbours, int cell)
{
    neighbours->cells[neighbours->count++] = (int16_t)cell;
}

static inline bool neighbours_have(const struct neighbours *neighbours, int cell)
{
    for (int i = 0; i < neighbours->count; i++) {
        if (neighbours->cells[i] == cell) {
            return true;
        }
    }
    return false;
}

static inline struct neighbours grid_neighbours(struct grid grid, int cell)
{
    const int width = grid.columns;
    const int column = cell % width;
    const int left = column > 0 ? -1 : 0;
    const int right = column < width - 1 ? 1 : 0;
    const int top = cell >= width ? cell - width : cell;
    const int bottom = cell + width < grid_cell_count(grid) ? cell + width : cell;

    struct neighbours around = {0};
    for (int middle = top; middle <= bottom; middle += width) {
        for (int other = middle + left; other <= middle + right; other++) {
            if (other != cell) {
                neighbours_add(&around, other);
            }
        }
    }
    return around;
}

/* How many cells of `set` touch `cell`. */
static inline int grid_count_around(struct grid grid, const struct cell_set *set, int cell)
{
    const struct neighbours around = grid_neighbours(grid, cell);
    int count = 0;
    for (int i = 0; i < around.count; i++) {
        count += cell_set_has(set, around.cells[i]);
    }
    return count;
}
