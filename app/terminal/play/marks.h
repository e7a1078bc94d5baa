/* What a hint or a reason points out on the board. A terminal has no arrows, so a move is its
 * route, and only the first is shown. */
#pragma once

#include "core/motif.h"

/* Zeroed, there are none. */
struct marks {
    struct cell_set hinted;
    struct cell_set threatened;
    uint8_t order[MAX_CELLS]; /* a number to write on an empty cell, or 0 */
};

struct marks marks_of_move(const struct position *position, struct move move);

/* The reason's proof starts from `position`. */
struct marks marks_of_reason(const struct position *position, const struct reason *reason);
