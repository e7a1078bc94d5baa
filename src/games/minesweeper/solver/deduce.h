/* The reasoning that a person can follow: one number, two numbers, or the count of mines. */
#pragma once

#include "minesweeper/solver/knowledge.h"

/* Why a cell is the one to open. */
enum reason {
    REASON_NUMBER,       /* `clue` touches all its mines already */
    REASON_PAIR,         /* `other_clue` puts all that `clue` lacks on the cells that they share */
    REASON_MINE_COUNT,   /* the numbers need every mine that is left */
    REASON_ARRANGEMENTS, /* no arrangement that fits has a mine there */

    /* Guesses. */
    REASON_TOSS_UP,   /* nothing will ever tell it from `other_clue` */
    REASON_ENDGAME,   /* it wins in the most arrangements */
    REASON_LOOKAHEAD, /* the best mix of safety now and progress afterwards */
    REASON_ESTIMATE   /* the safest by a rough figure */
};

struct finding {
    int cell;
    enum reason reason;
    int clue;
    int other_clue;
    double risk; /* the chance of a mine */
};

/* Adds what the simplest rules prove to `knowledge`, until one proves a cell safe. Returns false if
 * none does. More cells than the one in `finding` may have been marked CELL_SAFE. */
bool deduce_safe_cell(struct knowledge *knowledge, struct finding *finding);

/* Adds all that follows from single numbers. */
void deduce_from_numbers(struct knowledge *knowledge);
