/* Minimax as the textbook has it, with or without alpha-beta pruning, for any two-player game. */
#pragma once

#include "core/position.h"
#include "search/score.h"

struct minimax {
    int depth; /* in plies, from 1 to MAX_DEPTH */
    bool prune;

    /* From White's view. NULL uses the game's own evaluation. */
    int (*evaluate)(const struct setup *setup, void *context);

    /* May be NULL. It is asked every few hundred nodes, and false gives DMK_REFUSED. */
    bool (*goes_on)(void *context);
    void *context;
};

struct minimax_result {
    struct move best;
    int score; /* for the seat to act */
    uint64_t nodes;
};

/* DMK_GAME_OVER if there is no legal move. */
MUST_CHECK dmk_status minimax_search(const struct minimax *minimax, const struct position *position,
                                     struct history history, struct minimax_result *result,
                                     struct fault *fault);

/* The game's own searcher or, if it brings none, this search in that form. */
const struct searcher *searcher_of(const struct game *game);
