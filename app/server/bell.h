/* Wakes one thread. A ring that comes before the wait is not lost, and many count as one. */
#pragma once

#include <pthread.h>

#include "base/fault.h"

#define NEVER INT64_MAX

struct bell {
    pthread_mutex_t lock;
    pthread_cond_t change;
    bool has_rung;
};

MUST_CHECK dmk_status bell_init(struct bell *bell, struct fault *fault);
void bell_destroy(struct bell *bell);

void bell_ring(struct bell *bell);

/* Returns once it has rung, or at a time of `timer_now_ms`, which may be NEVER. */
void bell_wait(struct bell *bell, int64_t until_ms);
