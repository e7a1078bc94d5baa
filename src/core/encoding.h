/* A game as a network sees it: a position is planes of 0 and 1, each the size of the board, and a
 * move is a number, its action. Both are from the side of the seat to act. docs/batches.md has each
 * family's planes and numbers; people's networks depend on them, so they never change. */
#pragma once

#include <string.h>

#include "core/position.h"

/* It holds for a whole game. */
struct encoding_shape {
    int planes;
    int actions;
};

struct observation {
    struct encoding_shape shape;
    bool has_repeated; /* the position has stood before */
    uint8_t *planes;
    uint8_t *mask; /* 1 for each legal action */
};

enum { NO_ACTION = -1 };

struct encoding {
    struct encoding_shape (*shape)(const struct position *start);

    /* Writes every byte of both arrays. If the game is over, the mask means nothing. */
    dmk_status (*observe)(const struct position *position, const struct observation *observation,
                          struct fault *fault);

    /* The rest need a game that goes on. */

    /* For any of the shape's actions: its move, or NO_MOVE if it is not legal. */
    struct move (*move_of)(const struct position *position, int action);

    /* For a legal move. NO_ACTION only where `observe` fails. */
    int (*action_of)(const struct position *position, struct move move);

    /* How many plies back the same position may have stood. NULL if none comes twice. */
    int (*reversible_plies)(const struct position *position);
};

/* Sets the share `part / whole` of a zeroed plane, so that a count too needs only 0 and 1. */
static inline void plane_fill_share(uint8_t *plane, int cells, int part, int whole)
{
    memset(plane, 1, (size_t)(cells * min_int(part, whole) / whole));
}
