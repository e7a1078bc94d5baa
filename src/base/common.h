/* The few compiler attributes and one-line helpers that every layer uses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define MUST_CHECK __attribute__((warn_unused_result))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* To gcc on Windows, "printf" is Microsoft's, and not the standard one that MinGW supplies. */
#if defined(_WIN32) && !defined(__clang__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#endif

/* Marks a game's state, which is laid over the bytes of a `struct setup`. */
#define MAY_ALIAS __attribute__((may_alias))

/* An optional function that no browser needs, and so none should download. */
#ifdef __EMSCRIPTEN__
#define NATIVE_ONLY(function) (false ? (function) : NULL)
#else
#define NATIVE_ONLY(function) (function)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(__typeof__((array)[0]))))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int lowest, int highest)
{
    return min_int(max_int(value, lowest), highest);
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}
