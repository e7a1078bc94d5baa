/* Each game's curve from a score to winning chances: 1 / (1 + exp(-score / scale)). */
#pragma once

#include "core/game.h"

/* The score at which a side takes 73% of the points. */
int curve_scale(const struct game *game);
