/* Counts the positions at a depth, to check a move generator against published figures. */
#pragma once

#include "core/position.h"

enum { MAX_PERFT_DEPTH = 64 };

/* Draws by rule are ignored. With `each_route`, a capture counts once for each way around. */
MUST_CHECK dmk_status perft(const struct position *position, int depth, bool each_route,
                            uint64_t *leaves, struct fault *fault);

/* The share of that count, at a depth of at least 1, that lies behind one legal move. */
MUST_CHECK dmk_status perft_after(const struct position *position, struct move move, int depth,
                                  bool each_route, uint64_t *leaves, struct fault *fault);
