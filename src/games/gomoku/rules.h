/* The rules of the gomoku family. A game's `variant` is its `enum gomoku_rule`. */
#pragma once

#include "gomoku/state.h"

extern const struct rules gomoku_rules;

/* Gives each point 1 if the side to move may put a stone there, and else 0. */
void gomoku_mark_allowed_points(const struct gomoku *game, uint8_t *is_allowed);
