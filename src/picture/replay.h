/* Diagrams of a recorded game: of one moment, or of every move up to it. */
#pragma once

#include "picture/diagram.h"
#include "record/record.h"

/* The position at the cursor, with its last move, and the result if the moves end there. A position
 * with no moves may be a puzzle, so it is not judged. */
void replay_diagram(struct diagram *diagram, const struct record *record,
                    struct diagram_style style);

struct replay {
    const struct record *record;
    const struct diagram *last; /* from `replay_diagram`; it alone shows its arrows and marks */
};

/* A page for the start and one for each move up to the cursor, all with the same caption. */
struct picture replay_picture(const struct replay *replay);
