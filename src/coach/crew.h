/* Analysts on several threads, who share out jobs that do not depend on one another. */
#pragma once

#include "coach/review.h"

enum { MAX_CREW = 16 };

struct crew {
    int count;
    struct analyst analysts[MAX_CREW];
};

struct jobs {
    int count;
    dmk_status (*run)(const struct analyst *analyst, int index, void *context, struct fault *fault);
    void (*on_progress)(int done, void *context); /* on the caller's thread */
    void *context;
};

/* Dismiss the zeroed crew even if this fails. */
MUST_CHECK dmk_status crew_hire(struct crew *crew, const struct review_options *options,
                                struct fault *fault);
void crew_dismiss(struct crew *crew);

/* Returns when all are done, or one has failed. */
MUST_CHECK dmk_status crew_run(const struct crew *crew, const struct jobs *jobs,
                               struct fault *fault);

/* Lends one analyst with the usual effort, for the length of a call. `signals` may be NULL. */
typedef dmk_status analyst_user(const struct analyst *analyst, void *context, struct fault *fault);
MUST_CHECK dmk_status with_analyst(struct search_signals *signals, analyst_user *use, void *context,
                                   struct fault *fault);
