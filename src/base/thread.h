/* Threads, with a stack that is deep enough for a search on every system, and their locks.
 * libdamoku uses these and never pthreads, which Windows lacks. */
#pragma once

#include "base/fault.h"

#ifdef _WIN32
typedef void *thread_id;

struct monitor {
    void *lock;
    void *changed;
};
#else
#include <pthread.h>

typedef pthread_t thread_id;

struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t changed;
};
#endif

enum { THREAD_STACK_BYTES = 16 << 20 };

MUST_CHECK dmk_status thread_start(thread_id *thread, void *(*run)(void *), void *argument,
                                   struct fault *fault);

/* Waits for its end, and releases it. */
void thread_join(thread_id thread);

/* A monitor is a mutex with one condition variable. It must not move while it is in use. */
void monitor_init(struct monitor *monitor);
void monitor_destroy(struct monitor *monitor);
void monitor_lock(struct monitor *monitor);
void monitor_unlock(struct monitor *monitor);

/* Gives up the lock until a notice comes, or for no reason: call it in a loop. */
void monitor_wait(struct monitor *monitor);
void monitor_notify_all(struct monitor *monitor);
