/* A variant of draughts, as data. Each `struct game` of the family points to one. */
#pragma once

#include "core/position.h"
#include "draughts/movement.h"
#include "draughts/shape.h"

enum draughts_goal {
    GOAL_LAST_MOVE, /* the side with no move loses */
    GOAL_NO_MOVE,   /* the side with no move wins */
    GOAL_FIRST_KING
};

struct draughts_variant {
    const struct draughts_shape *shape;
    const struct draughts_movement *movement;
    const struct draughts_generator *generator; /* one that suits the shape and the movement */
    const struct draughts_draws *draws;
    enum draughts_goal goal;
    int men;      /* for each side at the start */
    int home_gap; /* the empty squares behind them */
    char capture_sign;
    const char *example_move; /* a first move, to show how one is typed */
    int game_types[2];        /* PDN's GameType, the one to write first; 0 for none */
};

static inline const struct draughts_variant *draughts_variant(const struct game *game)
{
    return game->variant;
}

extern const struct rules draughts_rules;
