/* A fixed set of searches, whose node count is the signature of an engine. */
#pragma once

#include "core/game.h"

struct bench_result {
    uint64_t nodes;
    int64_t elapsed_ns;
};

MUST_CHECK dmk_status bench_game(const struct game *game, struct bench_result *result,
                                 struct fault *fault);
