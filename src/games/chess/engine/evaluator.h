/* What the evaluation remembers along the line that is being searched. The search only stores it,
 * and reaches it through the functions of evaluate.h. */
#pragma once

#include "chess/board.h"
#include "nn/accumulator.h"
#include "search/score.h"

struct evaluator_ply {
    struct accumulator sums[2]; /* as each colour sees the board */
    bool has_sums[2];
    chess_move arrival;
    const struct chess_board *board;
};

struct evaluator {
    const struct network *network; /* NULL leaves all to the formulas */
    struct evaluator_ply plies[MAX_PLY + 1];
};
