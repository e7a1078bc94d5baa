/* A count of things in use that threads share, and that may not pass a limit. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

/* Zeroed, nothing is in use. */
struct quota {
    atomic_int used;
};

static inline bool quota_take(struct quota *quota, int limit)
{
    int used = quota->used;
    while (used < limit) {
        if (atomic_compare_exchange_weak(&quota->used, &used, used + 1)) {
            return true;
        }
    }
    return false;
}

static inline void quota_return(struct quota *quota)
{
    quota->used--;
}
