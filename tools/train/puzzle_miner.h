/* Puzzles from games between the weaker levels, which err as people do. */
#pragma once

#include "coach/drills/puzzle.h"

struct mined_puzzle {
    struct puzzle puzzle;
    int difficulty; /* only its order matters */
    int number;     /* in the order of discovery */
};

/* Set the first two fields, and zero the rest. */
struct puzzle_miner {
    struct settings settings;
    int wanted;

    struct mined_puzzle *puzzles;
    int count;
    int games;
    struct engine *engine;
    struct record record;
};

MUST_CHECK dmk_status miner_open(struct puzzle_miner *miner, struct fault *fault);
void miner_close(struct puzzle_miner *miner);

/* Plays the game that `seed` makes, and keeps the puzzles that the set needs. */
MUST_CHECK dmk_status miner_play_game(struct puzzle_miner *miner, uint64_t seed,
                                      struct fault *fault);

/* Sorts the puzzles, the easiest first, and spreads them evenly over the grades. */
void miner_grade(struct puzzle_miner *miner);
