#pragma once

#include "core/game.h"

extern const struct game gomoku_game;
extern const struct game gomoku_standard_game;
extern const struct game renju_game;
extern const struct game caro_game;
