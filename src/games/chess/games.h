#pragma once

#include "core/game.h"

extern const struct game chess_game;
extern const struct game chess960_game;
