/* A search, a question or a review, which runs as a fiber: see src/jobs.ts. It calls no JavaScript.
 * It leaves its news and its answer as JSON, to be fetched between slices. */
#pragma once

#include "glue.h"

struct job;

/* Sets the job's answer, or fills its error. */
typedef dmk_status job_work(struct job *job);

struct job {
    job_work *work;
    dmk_game *game; /* its own copy */
    dmk_engine *engine;
    dmk_search search;
    dmk_notation notation;

    struct fiber *fiber;
    bool must_stop;
    json_t *news; /* the latest that has not been fetched, or NULL */
    json_t *answer;
    dmk_status status;
    dmk_error error;
};

/* Makes a job like this one, for `last_made`. It has not begun. */
MUST_CHECK dmk_status job_create(struct job plan, const dmk_game *game);

/* It takes over the reference. */
void job_tell(struct job *job, json_t *news);
