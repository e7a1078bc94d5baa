/* Lays the mines of a new game, once its first cell is known. */
#pragma once

#include "base/random.h"
#include "minesweeper/grid.h"

struct layout_request {
    struct grid grid;
    int mines; /* fewer than the cells */
    int first; /* the cell that is opened first */
};

/* Any layout without a mine on the first cell, each as likely as another. */
struct cell_set layout_classic(struct layout_request request, struct random *random);

/* A layout that the rules of deduce.h clear from the first cell, which has no mine next to it if
 * there is room elsewhere. Returns false if a bounded search finds none. */
bool layout_without_guesses(struct layout_request request, struct random *random,
                            struct cell_set *mines);
