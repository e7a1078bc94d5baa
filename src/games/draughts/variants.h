#pragma once

#include "draughts/variant.h"

extern const struct draughts_variant draughts_international;
extern const struct draughts_variant draughts_english;
extern const struct draughts_variant draughts_brazilian;
extern const struct draughts_variant draughts_russian;
extern const struct draughts_variant draughts_pool;
extern const struct draughts_variant draughts_italian;
extern const struct draughts_variant draughts_spanish;
extern const struct draughts_variant draughts_czech;
extern const struct draughts_variant draughts_canadian;
extern const struct draughts_variant draughts_turkish;
extern const struct draughts_variant draughts_frisian;
extern const struct draughts_variant draughts_antidraughts;
extern const struct draughts_variant draughts_breakthrough;
