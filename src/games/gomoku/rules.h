/* The rules of the gomoku family. A game's `variant` is its `enum gomoku_rule`. */
#pragma once

#include "core/rules.h"

extern const struct rules gomoku_rules;
