/* Finds the tactic by which a line of draughts gains. motifs.c puts it into words. */
#pragma once

#include "draughts/coach/line.h"

enum finding_kind {
    FOUND_NOTHING = -1,
    FOUND_CAPTURE,
    FOUND_SHOT,
    FOUND_BREAKTHROUGH,
    FOUND_TRAP,
    FOUND_THREAT,
    FOUND_ZUGZWANG,
    FOUND_FORCED_CAPTURES,
    FOUND_GIVEAWAY
};

struct finding {
    enum finding_kind kind;
    struct draughts_line line;
    int length; /* of the part of the line that proves it */
    int key;    /* the ply of the move that does it */
    int victim; /* the square of a trapped piece */
};

/* Returns false if memory runs out. */
bool draughts_find(const struct evidence *evidence, struct finding *finding);
