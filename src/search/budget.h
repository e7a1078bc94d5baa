/* Time control: what a search may spend, and when another iteration is not worth starting. */
#pragma once

#include "search/engine.h"

/* What has no limit holds the largest value of its type. */
struct budget {
    int depth;
    uint64_t nodes;
    uint64_t soft_nodes;
    int64_t hard_ms;
    int64_t planned_ms; /* for a move of ordinary difficulty */
    bool hurry;
};

/* `handicap` is NULL at full strength. */
struct budget budget_of(const struct limits *limits, const struct handicap *handicap);

/* How sure the last iteration has left the search. */
struct confidence {
    int stable_iterations; /* with the same best move */
    int best_move_percent; /* of all nodes */
    int score_drop;
};

bool budget_is_spent(const struct budget *budget, uint64_t nodes, int64_t elapsed_ms,
                     struct confidence confidence);
