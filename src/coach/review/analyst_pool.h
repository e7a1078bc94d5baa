/* A thread pool with an analyst for each thread. It runs tasks that do not depend on one another.
 */
#pragma once

#include "coach/review/review.h"

enum { MAX_ANALYSTS = 16 };

struct analyst_pool {
    int count;
    struct analyst analysts[MAX_ANALYSTS];
};

struct pool_tasks {
    int count;
    dmk_status (*run)(const struct analyst *analyst, int index, void *context, struct fault *fault);
    void (*on_progress)(int done, void *context); /* on the caller's thread */
    void *context;
};

/* `pool` starts zeroed. Close it even if this fails. */
MUST_CHECK dmk_status analyst_pool_open(struct analyst_pool *pool,
                                        const struct review_options *options, struct fault *fault);
void analyst_pool_close(struct analyst_pool *pool);

/* Returns when all are done, or one has failed. */
MUST_CHECK dmk_status analyst_pool_run(const struct analyst_pool *pool,
                                       const struct pool_tasks *tasks, struct fault *fault);

/* Lends one analyst with the usual effort, for the length of a call. `signals` may be NULL. */
typedef dmk_status analyst_user(const struct analyst *analyst, void *context, struct fault *fault);
MUST_CHECK dmk_status with_analyst(struct search_signals *signals, analyst_user *use, void *context,
                                   struct fault *fault);
