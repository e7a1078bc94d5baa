#pragma once

#include "core/game.h"

extern const struct game international_game;
extern const struct game english_game;
extern const struct game brazilian_game;
extern const struct game russian_game;
extern const struct game pool_game;
extern const struct game italian_game;
extern const struct game spanish_game;
extern const struct game czech_game;
extern const struct game canadian_game;
extern const struct game turkish_game;
extern const struct game frisian_game;
extern const struct game antidraughts_game;
extern const struct game breakthrough_game;
