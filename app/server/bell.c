#include "server/bell.h"

#include <time.h>

#include "base/timer.h"

enum { MS_PER_S = 1000, NS_PER_MS = 1000 * 1000, NS_PER_S = MS_PER_S * NS_PER_MS };

dmk_status bell_init(struct bell *bell, struct fault *fault)
{
    *bell = (struct bell){.lock = PTHREAD_MUTEX_INITIALIZER};
    pthread_condattr_t attributes;
    if (pthread_condattr_init(&attributes) != 0) {
        return fault_no_memory(fault);
    }
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    const int error = pthread_cond_init(&bell->change, &attributes);
    pthread_condattr_destroy(&attributes);
    return error == 0 ? DMK_OK : fault_no_memory(fault);
}

void bell_destroy(struct bell *bell)
{
    pthread_cond_destroy(&bell->change);
    pthread_mutex_destroy(&bell->lock);
}

void bell_ring(struct bell *bell)
{
    pthread_mutex_lock(&bell->lock);
    bell->has_rung = true;
    pthread_mutex_unlock(&bell->lock);
    pthread_cond_signal(&bell->change);
}

static struct timespec moment_after(int64_t delay_ms)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    const int64_t ns = now.tv_nsec + delay_ms % MS_PER_S * NS_PER_MS;
    return (struct timespec){now.tv_sec + delay_ms / MS_PER_S + ns / NS_PER_S, ns % NS_PER_S};
}

void bell_wait(struct bell *bell, int64_t until_ms)
{
    const struct timespec limit = moment_after(max_int64(until_ms - timer_now_ms(), 0));
    pthread_mutex_lock(&bell->lock);
    for (int error = 0; !bell->has_rung && error == 0;) {
        error = until_ms == NEVER ? pthread_cond_wait(&bell->change, &bell->lock)
                                  : pthread_cond_timedwait(&bell->change, &bell->lock, &limit);
    }
    bell->has_rung = false;
    pthread_mutex_unlock(&bell->lock);
}
