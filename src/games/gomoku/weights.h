/* The weights of the evaluation: numbers for each class of empty point. Neither the
 * rules nor the search hold any, so a trainer may replace them freely. */
#pragma once

#include "patterns.h"

/* Whether the colour that a class belongs to has the move. */
enum role { ROLE_MOVER, ROLE_WAITER };

/* A standoff is the greatest threat of the mover with the greatest of the waiter. */
enum { THREAT_COUNT = THREAT_FIVE + 1, STANDOFF_COUNT = THREAT_COUNT * THREAT_COUNT };

/* Both tables are by colour, class and role. */
struct gomoku_weights {
    /* A position is worth the sum, over its empty points, of the mover's value less the waiter's.
     */
    int16_t values[2][CLASS_COUNT][2];

    /* Moves are tried in the order of the mover's urgency plus the waiter's. None is negative. */
    int16_t urgencies[2][CLASS_COUNT][2];

    int16_t biases[STANDOFF_COUNT]; /* added to the values */
    int scale;                      /* the score for values that add up to DIRECT_ONE */
};

/* The untrained weights, from a formula. */
extern const struct gomoku_weights gomoku_plain_weights;
extern const struct gomoku_weights gomoku_renju_weights;

static inline const struct gomoku_weights *gomoku_weights_for(enum gomoku_rule rule)
{
    return rule == RULE_RENJU ? &gomoku_renju_weights : &gomoku_plain_weights;
}
