/* Sixteen bytes of text at once. A loop that looks at one byte at a time ends at a place that the
 * processor cannot predict, and that is most of what scanning short words costs. */
#pragma once

#include <string.h>

#include "base/bits.h"

enum { CHUNK_BYTES = 16 };

/* Signed, so that bytes beyond ASCII are below 0. A comparison gives -1 or 0 for each byte. */
typedef signed char chunk __attribute__((vector_size(CHUNK_BYTES)));

static ALWAYS_INLINE chunk chunk_at(const char *bytes)
{
    chunk loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

static ALWAYS_INLINE chunk chunk_within(chunk bytes, signed char least, signed char most)
{
    return (bytes >= least) & (bytes <= most);
}

/* The index of the first byte for which a comparison held, or CHUNK_BYTES. */
static ALWAYS_INLINE int chunk_first(chunk matches)
{
#if defined(__SSE2__)
    typedef char plain __attribute__((vector_size(CHUNK_BYTES)));
    return bits_lowest((unsigned)__builtin_ia32_pmovmskb128((plain)matches) | bit_at(CHUNK_BYTES));
#else
    int index = 0;
    while (index < CHUNK_BYTES && matches[index] == 0) {
        index++;
    }
    return index;
#endif
}

/* Skips whole chunks, and then bytes, up to the first for which `stops` holds. It may halt up to a
 * chunk short of the end, so the caller goes on a byte at a time. */
static ALWAYS_INLINE const char *chunk_skip(const char *at, const char *end, chunk (*stops)(chunk))
{
    for (int skipped = CHUNK_BYTES; skipped == CHUNK_BYTES && end - at >= CHUNK_BYTES;
         at += skipped) {
        skipped = chunk_first(stops(chunk_at(at)));
    }
    return at;
}
