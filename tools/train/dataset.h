/* The quiet positions of self-play games, as features with their targets. */
#pragma once

#include "nn/features.h"

struct sample {
    uint64_t first;    /* its place in the pool of features: the mover's, then the other's */
    uint16_t count[2]; /* by side */
    int16_t score;     /* for the mover, as are the points */
    uint8_t bucket;
    uint8_t points; /* 0, 1 or 2 */
};

struct sample_list {
    struct sample *samples;
    size_t count;
    size_t capacity;
};

/* Set `game`, and zero the rest. */
struct dataset {
    const struct game *game;
    struct sample_list training;
    struct sample_list held_out; /* whole games that are never trained on */
    uint32_t *pool;
    size_t pool_count;
    size_t pool_capacity;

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
