/* The gomoku family's part of the engine. */
#pragma once

#include "search/searcher.h"

extern const struct searcher gomoku_searcher;

/* Its `decide`, which plays the opening rules. */
bool gomoku_decide(struct search_thread *thread, const struct position *root,
                   struct verdict *verdict);
