/* What the solver knows: the numbers on show, the count of mines, and the cells that it has proved
 * safe or mined. It holds neither the hidden mines nor the player's flags. */
#pragma once

#include "minesweeper/grid.h"

/* What is known of a cell, if not the number from 0 to 8 that it shows. */
enum { CELL_UNKNOWN = MAX_NEIGHBOURS + 1, CELL_SAFE, CELL_MINE };

struct knowledge {
    struct grid grid;
    int unknown_count;
    int mines_left; /* among the unknown cells */
    uint8_t cells[MAX_CELLS];
    uint8_t unknown_around[MAX_CELLS];
    uint8_t mines_around[MAX_CELLS];
};

/* Begins with every cell unknown. */
void knowledge_start(struct knowledge *knowledge, struct grid grid, int mines);

/* Records a number, CELL_SAFE or CELL_MINE for a cell that is not known to be a mine. */
void knowledge_learn(struct knowledge *knowledge, int cell, int value);

struct neighbours knowledge_unknown_around(const struct knowledge *knowledge, int cell);

/* The numbers that touch a cell. */
struct neighbours knowledge_numbers_around(const struct knowledge *knowledge, int cell);

/* The first cell with this value, or DMK_NO_CELL. */
int knowledge_find(const struct knowledge *knowledge, int value);

static inline bool knowledge_is_number(const struct knowledge *knowledge, int cell)
{
    return knowledge->cells[cell] < CELL_UNKNOWN;
}

/* A clue is a number that still touches an unknown cell. */
static inline bool knowledge_is_clue(const struct knowledge *knowledge, int cell)
{
    return knowledge->unknown_around[cell] > 0 && knowledge_is_number(knowledge, cell);
}

/* How many of a number's mines lie among its unknown neighbours. */
static inline int knowledge_lacking(const struct knowledge *knowledge, int cell)
{
    return knowledge->cells[cell] - knowledge->mines_around[cell];
}
