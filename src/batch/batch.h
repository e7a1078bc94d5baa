/* Many games that move together, on threads. include/damoku/batch.h says what each call does. */
#pragma once

#include <damoku/batch.h>

#include "base/thread_pool.h"
#include "batch/episode.h"

enum { MAX_BATCH_GAMES = 1 << 24, MAX_BATCH_THREADS = 256 };

struct batch {
    struct episode_plan plan;
    struct episode *episodes;
    int count;
    int share; /* how many games a thread takes at a time */
    struct thread_pool *pool;
};

/* Fills a zeroed batch, which must be closed even if this fails. Without a `start`, each game makes
 * its own from the settings. */
MUST_CHECK dmk_status batch_open(struct batch *batch, const struct settings *settings,
                                 const struct position *start, int count, int threads,
                                 struct fault *fault);
void batch_close(struct batch *batch);

MUST_CHECK dmk_status batch_reset(struct batch *batch, const dmk_arrays *arrays,
                                  struct fault *fault);
MUST_CHECK dmk_status batch_step(struct batch *batch, const int64_t *actions,
                                 const dmk_arrays *arrays, struct fault *fault);
MUST_CHECK dmk_status batch_sample(struct batch *batch, int64_t *actions, struct fault *fault);
