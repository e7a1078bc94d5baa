/* Sets of up to 64 things, one bit each. */
#pragma once

#include "base/common.h"

static ALWAYS_INLINE uint64_t bit_at(int index)
{
    return UINT64_C(1) << index;
}

static ALWAYS_INLINE bool bits_have(uint64_t bits, int index)
{
    return (bits >> index) & 1;
}

static ALWAYS_INLINE int bits_count(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

static ALWAYS_INLINE bool bits_several(uint64_t bits)
{
    return (bits & (bits - 1)) != 0;
}

/* The next three need at least one bit set. */
static ALWAYS_INLINE int bits_lowest(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static ALWAYS_INLINE int bits_highest(uint64_t bits)
{
    return 63 - __builtin_clzll(bits);
}

static ALWAYS_INLINE int bits_pop(uint64_t *bits)
{
    const int index = bits_lowest(*bits);
    *bits &= *bits - 1;
    return index;
}
