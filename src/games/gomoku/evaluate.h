#pragma once

#include "gomoku/state.h"

/* From White's view. */
int gomoku_evaluate_setup(const struct setup *setup);
