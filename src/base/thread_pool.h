/* Threads that wait to share a loop with their caller, for loops too short to start threads for.
 *
 * The caller begins at once, and the helpers take what is left when they wake. So a helper that
 * comes late costs nothing, and the copy of a pool in a forked process, which has no helpers, works
 * on alone. */
#pragma once

#include "base/fault.h"

struct thread_pool;

/* Does the items from `first` up to, but not including, `end`. */
typedef void pool_work(int first, int end, void *context);

/* `threads` counts the caller. */
MUST_CHECK dmk_status thread_pool_new(int threads, struct thread_pool **pool, struct fault *fault);
void thread_pool_free(struct thread_pool *pool);

/* Returns when all `count` items are done. `share` of them are worth waking a thread for. */
void thread_pool_run(struct thread_pool *pool, int count, int share, pool_work *work,
                     void *context);
