#pragma once

#include "core/game.h"

extern const struct game tictactoe_game;
