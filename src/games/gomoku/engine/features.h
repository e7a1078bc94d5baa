/* What a network sees of a board, and how its weights become the tables of weights.h.
 *
 * Most classes are too rare to be learnt one by one. So an entry of a table is a sum of features
 * that classes share: each shape, each pair of shapes that cross, and only then the class itself.
 */
#pragma once

#include "gomoku/weights.h"
#include "nn/features.h"

extern const struct learner gomoku_learner;

/* The network fits the learner. */
void gomoku_weights_from(const struct network *network, enum gomoku_rule rule,
                         struct gomoku_weights *weights);
