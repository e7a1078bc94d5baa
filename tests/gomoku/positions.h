/* What the gomoku tests share. */
#pragma once

#include "base/random.h"
#include "search/engine.h"
#include "support/testing.h"

struct position position_after(const char *game, const char *moves);

/* Writes the position and reads it back with no settings, which must lose nothing. */
struct position reread(const struct position *position);

/* `expected` is every point with this mark, in any order, parted by spaces. */
void assert_marked(const struct position *position, int mark, const char *expected);

/* Plays random legal stones that do not end the game, as many as it can up to `count`. */
void scatter_stones(struct position *position, int count, struct random *random);

struct analysis {
    struct scored_line best;
    uint64_t nodes;
};

/* What a new engine finds. */
struct analysis analyse(struct search_request request);

/* The line must be legal, and end the game as its mate score says. */
void assert_line_mates(const struct position *start, const struct scored_line *mate);
