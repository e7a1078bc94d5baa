#pragma once

#include "core/game.h"

extern const struct game minesweeper_game;
