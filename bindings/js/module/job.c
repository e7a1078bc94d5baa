#include "job.h"

#include <stdlib.h>

#include "base/pause.h"
#include "wasm/fiber.h"

static void run(void *context)
{
    struct job *job = context;
    job->status = MAY_PAUSE(job->work(job));
}

/* Work that has begun runs on until it heeds `job_stop`, so first let it end or wait. */
EXPORT void job_free(struct job *job)
{
    fiber_free(job->fiber);
    dmk_game_free(job->game);
    json_decref(job->news);
    json_decref(job->answer);
    free(job);
}

dmk_status job_create(struct job plan, const dmk_game *game)
{
    struct job *job = malloc(sizeof *job);
    if (job == NULL) {
        return no_memory();
    }
    *job = plan;
    struct fault fault;
    if (dmk_game_copy(game, &job->game, NULL) != DMK_OK ||
        fiber_create(&job->fiber, run, job, &fault) != DMK_OK) {
        job_free(job);
        return no_memory();
    }
    *last_made() = job;
    return DMK_OK;
}

void job_tell(struct job *job, json_t *news)
{
    json_decref(job->news);
    job->news = news;
}

/* Says whether it has ended. */
EXPORT bool job_resume(struct job *job, int slice_ms)
{
    return fiber_resume(job->fiber, slice_ms);
}

EXPORT bool job_is_waiting(const struct job *job)
{
    return fiber_is_waiting(job->fiber);
}

EXPORT void job_stop(struct job *job)
{
    job->must_stop = true;
}

/* Says whether it has made a text of any. */
EXPORT bool job_take_news(struct job *job)
{
    json_t *news = job->news;
    job->news = NULL;
    return news != NULL && make_json(news) == DMK_OK;
}

EXPORT dmk_status job_answer(struct job *job)
{
    *last_error() = job->error;
    return job->status != DMK_OK ? job->status : make_json(json_incref(job->answer));
}

/* The job's game becomes the caller's. */
EXPORT dmk_game *job_take_game(struct job *job)
{
    dmk_game *game = job->game;
    job->game = NULL;
    return game;
}
