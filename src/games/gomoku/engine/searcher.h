/* The gomoku family's part of the engine. */
#pragma once

#include "gomoku/state.h"
#include "search/searcher.h"

extern const struct searcher gomoku_searcher;

/* For a stone left to chance: the first keeps off the rim, and the others stay in touch with it. */
bool gomoku_is_natural(const struct gomoku *game, int cell);

/* Its `decide`, which plays the opening rules. */
bool gomoku_decide(struct search_thread *thread, const struct position *root,
                   struct verdict *verdict);
