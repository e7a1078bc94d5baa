#pragma once

#include "draughts/board.h"

/* From White's view, on any set-up. */
int draughts_evaluate_setup(const struct setup *setup);
