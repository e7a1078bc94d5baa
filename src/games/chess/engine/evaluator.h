/* What the evaluation remembers along the line that is being searched. The search only stores it,
 * and reaches it through the functions of evaluate.h. */
#pragma once

#include "chess/board.h"
#include "search/score.h"

struct tapered {
    int middle;
    int end;
};

struct pawn_structure {
    struct tapered value[2];
    bitboard passed;
};

struct evaluator {
    struct evaluator_ply {
        bool known; /* the structure is worked out only when a score is asked for */
        struct pawn_structure structure;
    } plies[MAX_PLY + 1];
};
