/* A board as a Gomocup manager describes it: stones that are ours or theirs, with no colours and
 * under a rule that may be named later. */
#pragma once

#include "core/stones.h"

/* As the third field of a line of BOARD has them. */
enum owner { NO_OWNER, OURS, THEIRS };

struct placement {
    int cell; /* DMK_NO_CELL for a pass */
    enum owner owner;
};

struct owned_stones {
    struct setup grid; /* an empty board of the right size */
    dmk_colour colour; /* ours */
    int count;
    struct placement placements[2 * MAX_STONES_SIDE * MAX_STONES_SIDE];
};

/* Adds the point "x,y", or the pass "-1,-1". With NO_OWNER, a third field gives the owner. */
MUST_CHECK dmk_status owned_stones_add(struct owned_stones *stones, struct span text,
                                       enum owner owner, struct fault *fault);
MUST_CHECK dmk_status owned_stones_place(struct owned_stones *stones, struct placement placement,
                                         struct fault *fault);
MUST_CHECK dmk_status owned_stones_remove(struct owned_stones *stones, struct span text,
                                          struct fault *fault);

/* Works out our colour, given that it is our turn. */
void owned_stones_find_colour(struct owned_stones *stones);

/* `settings` must have the size of the grid. */
MUST_CHECK dmk_status owned_stones_position(const struct owned_stones *stones,
                                            const struct settings *settings, dmk_colour turn,
                                            struct position *position, struct fault *fault);
