/* The unknown cells that touch a number, put in an order in which they are cheap to count.
 *
 * A clue is open from the first of its cells in that order to the last. Only the open clues link
 * what has been counted to what has not, so the order tries to keep them few. */
#pragma once

#include "minesweeper/solver/knowledge.h"

enum { MAX_OPEN_CLUES = 32 };

/* What one clue asks of a group. */
struct clue_constraint {
    uint8_t slot;    /* the clue's place among the open ones */
    uint8_t lacking; /* the mines that it needs in all */
    uint8_t room;    /* its cells in later groups */
};

/* Cells that touch the same clues, so that only the number of mines among them matters. */
struct group {
    struct neighbours members;
    int constraint_count;
    struct clue_constraint constraints[MAX_NEIGHBOURS];
    bool ends_region; /* no clue is open after it */
};

struct frontier {
    int group_count;
    struct group groups[MAX_CELLS];
    int interior_count; /* of the unknown cells that touch no number */
    int16_t interior[MAX_CELLS];
};

/* Returns false if too many clues would be open at once. */
bool frontier_plan(struct frontier *frontier, const struct knowledge *knowledge);
