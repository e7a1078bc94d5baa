/* Whether a game of draughts is over, and who has won. */
#pragma once

#include "core/position.h"

/* As `outcome` in core/rules.h. A win on the board comes before any draw. */
struct outcome draughts_outcome(const struct position *position, int occurrences);
