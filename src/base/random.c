#include "base/random.h"

#include <time.h>

#include "base/timer.h"

uint64_t random_fresh_seed(void)
{
    const int64_t now = timer_now_ns();
    /* The stack's address tells apart threads and processes that start in the same instant. */
    const uint64_t place = (uint64_t)(uintptr_t)&now;
    return random_derive(random_derive((uint64_t)time(NULL), place), (uint64_t)now);
}
