/* An answer to Gomocup's SWAP2BOARD is up to three of our moves, to be handed out one by one. */
#pragma once

#include "core/position.h"

enum { SWAP2_LONGEST_PLAN = 3 };

struct swap2_plan {
    int count;
    uint64_t keys[SWAP2_LONGEST_PLAN]; /* of the position that each move is for */
    struct move moves[SWAP2_LONGEST_PLAN];
};

/* False if the answer is not legal in `position`. */
bool swap2_read_answer(struct swap2_plan *plan, struct position position, struct span answer);

/* NO_MOVE if the plan has none for this position. */
struct move swap2_planned_move(const struct swap2_plan *plan, const struct position *position);
