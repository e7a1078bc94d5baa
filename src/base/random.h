/* Seeded random numbers (SplitMix64), the same on every machine. */
#pragma once

#include "base/common.h"

struct random {
    uint64_t state; /* any value will do as a seed */
};

/* A one-to-one scramble, in which every input bit reaches every output bit. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t random_next(struct random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return scramble(random->state);
}

/* A number from 0 up to, but not including, a positive `bound`. */
static inline int random_below(struct random *random, int bound)
{
    return (int)(((random_next(random) >> 32) * (uint64_t)bound) >> 32);
}

/* The seed of the `index`th independent stream under `seed`. */
static inline uint64_t random_derive(uint64_t seed, uint64_t index)
{
    struct random outer = {seed};
    struct random inner = {random_next(&outer) ^ index};
    return random_next(&inner);
}

/* A seed that differs from call to call. It is guessable: not for secrets. */
uint64_t random_fresh_seed(void);
