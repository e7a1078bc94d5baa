/* Moves by square numbers, as the Hub and DXP protocols send them. */
#pragma once

#include "core/steps.h"

struct numbered_move {
    int from;
    int to;
    int captured_count;
    int captured[MAX_STEPS];
};

/* `game` is of this family. The captured squares come in rising order. */
struct numbered_move draughts_numbered_move(const struct game *game, struct move move);

/* Finds the legal move with these numbers, whatever the order of the captured ones, or says why
 * there is none. */
MUST_CHECK dmk_status draughts_find_numbered(const struct position *position,
                                             const struct numbered_move *numbered,
                                             struct move *move, struct fault *fault);
