#include "coach/crew.h"

#include "base/thread.h"

/* It is cleared for each search, which keeps one from depending on those that came before. */
enum { SMALL_HASH_MB = 4, MOST_NODES_FOR_SMALL_HASH = 200000 };

struct queue {
    const struct jobs *jobs;
    atomic_int next;
    atomic_int done;
    atomic_bool failed;
};

struct shift {
    struct queue *queue;
    const struct analyst *analyst;
    bool reports;
    pthread_t thread;
    dmk_status status;
    struct fault fault;
};

dmk_status crew_hire(struct crew *crew, const struct review_options *options, struct fault *fault)
{
    const struct effort effort = options->effort;
    const bool is_brief = effort.move_time_ms == 0 && effort.nodes <= MOST_NODES_FOR_SMALL_HASH;
    while (crew->count < clamp_int(options->threads, 1, MAX_CREW)) {
        struct analyst *analyst = &crew->analysts[crew->count];
        *analyst = (struct analyst){.effort = effort, .signals = options->signals};
        TRY(engine_create(&analyst->engine, fault));
        crew->count++;
        TRY(engine_set_hash(analyst->engine, is_brief ? SMALL_HASH_MB : DEFAULT_HASH_MB, fault));
    }
    return DMK_OK;
}

void crew_dismiss(struct crew *crew)
{
    while (crew->count > 0) {
        engine_destroy(crew->analysts[--crew->count].engine);
    }
}

static void *work(void *argument)
{
    struct shift *shift = argument;
    struct queue *queue = shift->queue;
    const struct jobs *jobs = queue->jobs;
    while (!atomic_load(&queue->failed)) {
        const int index = atomic_fetch_add(&queue->next, 1);
        if (index >= jobs->count) {
            break;
        }
        shift->status = jobs->run(shift->analyst, index, jobs->context, &shift->fault);
        const int done = atomic_fetch_add(&queue->done, 1) + 1;
        if (shift->status != DMK_OK) {
            atomic_store(&queue->failed, true);
        } else if (shift->reports) {
            jobs->on_progress(done, jobs->context);
        }
    }
    return NULL;
}

dmk_status crew_run(const struct crew *crew, const struct jobs *jobs, struct fault *fault)
{
    struct queue queue = {.jobs = jobs};
    struct shift shifts[MAX_CREW];
    shifts[0] = (struct shift){.queue = &queue, .analyst = &crew->analysts[0], .reports = true};
    int started = 1;
    for (; started < min_int(crew->count, jobs->count); started++) {
        struct shift *shift = &shifts[started];
        *shift = (struct shift){.queue = &queue, .analyst = &crew->analysts[started]};
        /* Without a thread the work only takes longer. */
        if (thread_start(&shift->thread, work, shift, NULL) != DMK_OK) {
            break;
        }
    }
    work(&shifts[0]);
    for (int i = 1; i < started; i++) {
        pthread_join(shifts[i].thread, NULL);
    }
    for (int i = 0; i < started; i++) {
        if (shifts[i].status != DMK_OK && fault != NULL) {
            *fault = shifts[i].fault;
        }
        TRY(shifts[i].status);
    }
    return DMK_OK;
}

dmk_status with_analyst(struct search_signals *signals, analyst_user *use, void *context,
                        struct fault *fault)
{
    struct crew crew = {0};
    dmk_status status = crew_hire(&crew, &(struct review_options){.signals = signals}, fault);
    if (status == DMK_OK) {
        status = use(&crew.analysts[0], context, fault);
    }
    crew_dismiss(&crew);
    return status;
}
