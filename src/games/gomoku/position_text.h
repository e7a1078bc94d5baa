/* A position as text: the stones and the turn, then a field for each thing that they do not tell,
 * as in "... w opening=swap2:choose". */
#pragma once

#include "gomoku/state.h"

dmk_status gomoku_read_position(struct setup *setup, struct span text, struct fault *fault);
void gomoku_write_position(const struct setup *setup, enum audience audience, struct buffer *out);
