/* Games of the engine against itself, as lines of text.
 *
 * A line has four fields, parted by tabs: the start, the random opening moves, the searched moves
 * as MOVE=SCORE with the mover's score, and White's points as 0, 1 or 2. Text holds no features, so
 * the same games can train a network of any design. */
#pragma once

#include "record/record.h"
#include "search/engine.h"

struct selfplay {
    struct settings settings;
    struct engine *engine;
    uint64_t soft_nodes;
    struct record record; /* memory to reuse */
    struct move_list legal;
};

/* Appends the line of the game that `seed` makes. */
MUST_CHECK dmk_status selfplay_game(struct selfplay *selfplay, uint64_t seed, struct buffer *line,
                                    struct fault *fault);
void selfplay_free(struct selfplay *selfplay);
