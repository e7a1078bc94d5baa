/* Puzzles from games between the weaker levels, which err as people do. */
#pragma once

#include "coach/drills/puzzle.h"

struct find {
    struct puzzle puzzle;
    int difficulty; /* only its order matters */
    int number;     /* in the order of discovery */
};

/* Set the first two fields, and zero the rest. */
struct mine {
    struct settings settings;
    int wanted;

    struct find *finds;
    int count;
    int games;
    struct engine *engine;
    struct record record;
};

MUST_CHECK dmk_status mine_open(struct mine *mine, struct fault *fault);
void mine_close(struct mine *mine);

/* Plays the game that `seed` makes, and keeps the puzzles that the set needs. */
MUST_CHECK dmk_status mine_game(struct mine *mine, uint64_t seed, struct fault *fault);

/* Sorts the finds, the easiest first, and spreads them evenly over the grades. */
void mine_grade(struct mine *mine);
