/* The quiet positions of self-play games, as features with their targets. */
#pragma once

#include "nn/features.h"

/* In the pool, a feature that is not wired stands once, with its repeats in the bits above it. */
static inline uint32_t pooled_feature(uint32_t entry)
{
    return entry % MAX_FEATURES;
}

static inline float pooled_times(uint32_t entry)
{
    const int repeats = (int)(entry / MAX_FEATURES);
    return (float)(repeats + 1);
}

struct sample {
    uint64_t first;    /* its place in the pool of features: the mover's, then the other's */
    uint16_t count[2]; /* by side */
    float outcome;     /* what became of it for the mover, from 0 for a loss to 1 for a win */
    int16_t score;     /* for the mover */
    int16_t bonus;     /* the part of a score that is not the model's to give */
    uint8_t bucket;

    /* How many moves follow in the pool, the best first: each is a count, and so many features. */
    uint8_t choices;
};

struct sample_list {
    struct sample *samples;
    size_t count;
    size_t capacity;
};

/* A searched position of the game that is being read. */
struct searched_ply {
    float white_chance;
    bool white_moves;
    bool is_sample;
};

/* Set the first two, and zero the rest. */
struct dataset {
    const struct game *game;

    /* With 0, a position's outcome is the game's result. Otherwise it is a fading mean of the later
     * scores, over about so many plies, and then the result: TD(lambda). That sees further than a
     * shallow search, and is not swayed by a slip that came long after. */
    int horizon;

    struct sample_list training;
    struct sample_list held_out; /* whole games that are never trained on */
    uint32_t *pool;
    size_t pool_count;
    size_t pool_capacity;

    struct searched_ply *plies;
    size_t ply_count;
    size_t ply_capacity;

    uint64_t *seen; /* a hash set of the games, so that shards that overlap merge */
    size_t seen_capacity;
    size_t games;
};

/* Adds the games of a shard file of this game's family. */
MUST_CHECK dmk_status dataset_add_file(struct dataset *dataset, const char *path,
                                       struct fault *fault);

/* Adds one line, as selfplay.h describes it, unless it was added before. */
MUST_CHECK dmk_status dataset_add_game(struct dataset *dataset, struct span line,
                                       struct fault *fault);
void dataset_free(struct dataset *dataset);
