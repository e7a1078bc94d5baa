/* What the gomoku tests share. */
#pragma once

#include "support/testing.h"

struct position position_after(const char *game, const char *moves);

/* Writes the position and reads it back with no settings, which must lose nothing. */
struct position reread(const struct position *position);

/* `expected` is every point with this mark, in any order, parted by spaces. */
void assert_marked(const struct position *position, int mark, const char *expected);
