/* The C library's functions on bytes, with vectors. Emscripten's own take a word at a time, and
 * hand a copy of a position to the browser, which is slow to start one. */
#include <string.h>
#include <wasm_simd128.h>

#include "base/common.h"

enum { VECTOR = sizeof(v128_t), BULK_BYTES = 2048 };

#define BULK __attribute__((target("bulk-memory"))) NEVER_INLINE

static BULK void *move_in_bulk(void *to, const void *from, size_t size)
{
    return __builtin_memmove(to, from, size);
}

static BULK void *fill_in_bulk(void *to, int byte, size_t size)
{
    return __builtin_memset(to, byte, size);
}

/* The last piece overlaps the one before, so that no bytes are left over. */
#define COPY_ENDS(to, from, size, piece)                                                           \
    (__builtin_memcpy_inline(to, from, piece),                                                     \
     __builtin_memcpy_inline((to) + (size) - (piece), (from) + (size) - (piece), piece))

void *memcpy(void *restrict target, const void *restrict source, size_t size)
{
    char *to = target;
    const char *from = source;
    if (size >= BULK_BYTES) {
        return move_in_bulk(to, from, size);
    }
    if (size >= 4 * VECTOR) {
        for (size_t at = 0; at < size - 4 * VECTOR; at += 4 * VECTOR) {
            __builtin_memcpy_inline(to + at, from + at, 4 * VECTOR);
        }
        __builtin_memcpy_inline(to + size - 4 * VECTOR, from + size - 4 * VECTOR, 4 * VECTOR);
    } else if (size >= 2 * VECTOR) {
        COPY_ENDS(to, from, size, 2 * VECTOR);
    } else if (size >= VECTOR) {
        COPY_ENDS(to, from, size, VECTOR);
    } else if (size >= 8) {
        COPY_ENDS(to, from, size, 8);
    } else if (size >= 4) {
        COPY_ENDS(to, from, size, 4);
    } else if (size > 0) {
        to[size / 2] = from[size / 2];
        COPY_ENDS(to, from, size, 1);
    }
    return target;
}

void *memset(void *target, int byte, size_t size)
{
    char *to = target;
    if (size >= BULK_BYTES) {
        return fill_in_bulk(to, byte, size);
    }
    if (size < VECTOR) {
        for (size_t at = 0; at < size; at++) {
            to[at] = (char)byte;
        }
        return target;
    }
    const v128_t bytes = wasm_i8x16_splat((int8_t)byte);
    for (size_t at = 0; at < size - VECTOR; at += VECTOR) {
        wasm_v128_store(to + at, bytes);
    }
    wasm_v128_store(to + size - VECTOR, bytes);
    return target;
}

void *memchr(const void *bytes, int byte, size_t size)
{
    const char *at = bytes;
    const v128_t wanted = wasm_i8x16_splat((int8_t)byte);
    for (; size >= VECTOR; at += VECTOR, size -= VECTOR) {
        const uint32_t found = wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(at), wanted));
        if (found != 0) {
            return (char *)at + __builtin_ctz(found);
        }
    }
    for (; size > 0; at++, size--) {
        if (*at == (char)byte) {
            return (char *)at;
        }
    }
    return NULL;
}
