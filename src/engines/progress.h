/* What another engine says of its search, in any protocol. */
#pragma once

#include "search/engine.h"

/* What it left out is zero, empty or SCORE_NONE. */
struct progress {
    int rank; /* among its best lines, from 0 */
    int depth;
    int deepest_ply;
    uint64_t nodes;
    int score;
    bool is_bound;    /* the true score lies somewhere beyond this one */
    struct span line; /* the moves, still as text */
};

/* These hold another engine's figures to the range of our scores. `plies` is negative for the side
 * that loses. */
int progress_plain_score(int64_t hundredths);
int progress_mate_score(int64_t plies);

/* Reads all of `text` as an integer with any sign, or gives 0. */
int64_t progress_number(struct span text);
