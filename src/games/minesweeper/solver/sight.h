/* All that the solver is given: the numbers on show and the count of mines, to which it adds what
 * it proves. There is no room here for a layout or for the player's flags. */
#pragma once

#include "minesweeper/grid.h"

/* What is known of a cell, if not the number from 0 to 8 that it shows. */
enum { SIGHT_UNKNOWN = MAX_NEIGHBOURS + 1, SIGHT_SAFE, SIGHT_MINE };

struct sight {
    struct grid grid;
    int unknown_count;
    int mines_left; /* among the unknown cells */
    uint8_t cells[MAX_CELLS];
    uint8_t unknown_around[MAX_CELLS];
    uint8_t mines_around[MAX_CELLS];
};

/* Begins with every cell unknown. */
void sight_start(struct sight *sight, struct grid grid, int mines);

/* Records a number, SIGHT_SAFE or SIGHT_MINE for a cell that is not known to be a mine. */
void sight_learn(struct sight *sight, int cell, int value);

struct neighbours sight_unknown_around(const struct sight *sight, int cell);

/* The numbers that touch a cell. */
struct neighbours sight_numbers_around(const struct sight *sight, int cell);

/* The first cell with this value, or DMK_NO_CELL. */
int sight_find(const struct sight *sight, int value);

static inline bool sight_is_number(const struct sight *sight, int cell)
{
    return sight->cells[cell] < SIGHT_UNKNOWN;
}

/* A clue is a number that still touches an unknown cell. */
static inline bool sight_is_clue(const struct sight *sight, int cell)
{
    return sight->unknown_around[cell] > 0 && sight_is_number(sight, cell);
}

/* How many of a number's mines lie among its unknown neighbours. */
static inline int sight_lacking(const struct sight *sight, int cell)
{
    return sight->cells[cell] - sight->mines_around[cell];
}
