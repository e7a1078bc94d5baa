/* What this processor can do.
 *
 * Hot code is written once, as ALWAYS_INLINE functions, and instantiated twice: plainly, and inside
 * a TARGET_FAST function. `cpu_is_fast` picks one at run time. Both give the same results. */
#pragma once

#include "base/common.h"

#if defined(__x86_64__)
#define HAVE_FAST_TARGET 1
#define TARGET_FAST __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define HAVE_FAST_TARGET 0
#define TARGET_FAST
#endif

/* Whether TARGET_FAST code runs here. */
static inline bool cpu_is_fast(void)
{
#if HAVE_FAST_TARGET
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

/* Whether it is also worth using PEXT, which AMD ran in slow microcode before Zen 3. */
static inline bool cpu_has_fast_pext(void)
{
#if HAVE_FAST_TARGET
    return cpu_is_fast() && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
#else
    return false;
#endif
}

int cpu_core_count(void);
