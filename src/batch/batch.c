#include "batch/batch.h"

#include <limits.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "base/thread.h"

/* A thread's share of the games writes at least SHARE_BYTES, since less is not worth waking it.
 * A game's work besides writing counts as BYTES_OF_OTHER_WORK. */
enum { SHARE_BYTES = 1 << 18, BYTES_OF_OTHER_WORK = 300 };

static size_t observation_bytes(const struct episode_plan *plan)
{
    return (size_t)plan->shape.planes * (size_t)setup_cell_count(&plan->start.setup);
}

static bool leaves_option_open(const struct settings *settings)
{
    const struct game *game = settings->game;
    for (int i = 0; i < game->option_count; i++) {
        if (settings->values[i] < game->options[i].least) {
            return true;
        }
    }
    return false;
}

static dmk_status make_plan(struct episode_plan *plan, const struct settings *settings,
                            const struct position *start, struct fault *fault)
{
    plan->game = settings->game;
    plan->settings = *settings;
    if (start != NULL) {
        plan->start = *start;
    } else {
        TRY(position_start(&plan->start, settings, fault));
        plan->starts_by_chance = leaves_option_open(settings);
    }
    TRY(episode_shape(&plan->start, &plan->shape, fault));
    const struct ending *ending = position_outcome(&plan->start, 1).ending;
    return ending == NULL
               ? DMK_OK
               : FAIL(fault, DMK_GAME_OVER, "the game is over: {0}", as_phrase(ending->reason));
}

dmk_status batch_open(struct batch *batch, const struct settings *settings,
                      const struct position *start, int count, int threads, struct fault *fault)
{
    if (count < 1 || count > MAX_BATCH_GAMES) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the number of games must be from 1 to {0}",
                    as_number(MAX_BATCH_GAMES));
    }
    if (threads < 0 || threads > MAX_BATCH_THREADS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the number of threads must be from 1 to {0}",
                    as_number(MAX_BATCH_THREADS));
    }
    const struct episode_plan *plan = &batch->plan;
    TRY(make_plan(&batch->plan, settings, start, fault));
    batch->episodes = calloc((size_t)count, sizeof *batch->episodes);
    if (batch->episodes == NULL) {
        return fault_no_memory(fault);
    }
    batch->count = count;
    for (int i = 0; i < count; i++) {
        batch->episodes[i].random.state = random_derive(settings->seed, (uint64_t)i);
        episode_start(&batch->episodes[i], plan);
    }
    batch->share =
        SHARE_BYTES / ((int)observation_bytes(plan) + plan->shape.actions + BYTES_OF_OTHER_WORK);
    const int wanted = threads > 0 ? threads : min_int(cpu_core_count(), MAX_BATCH_THREADS);
    return thread_pool_new(clamp_int(count / batch->share, 1, wanted), &batch->pool, fault);
}

void batch_close(struct batch *batch)
{
    thread_pool_free(batch->pool);
    for (int i = 0; i < batch->count; i++) {
        episode_free(&batch->episodes[i]);
    }
    free(batch->episodes);
}

/* What is to be done for every game. */
struct task {
    struct batch *batch;
    const int64_t *actions;
    int64_t *samples;
    const dmk_arrays *arrays;

    /* Of the first game that failed. */
    struct monitor monitor;
    int failed;
    struct fault fault;
};

static NEVER_INLINE void fail(struct task *task, int index, const struct fault *fault)
{
    monitor_lock(&task->monitor);
    if (index < task->failed) {
        task->failed = index;
        task->fault = *fault;
    }
    monitor_unlock(&task->monitor);
}

static dmk_status run(struct task *task, pool_work *work, struct fault *fault)
{
    const struct batch *batch = task->batch;
    task->failed = batch->count;
    monitor_init(&task->monitor);
    thread_pool_run(batch->pool, batch->count, batch->share, work, task);
    monitor_destroy(&task->monitor);
    if (task->failed == batch->count) {
        return DMK_OK;
    }
    return FAIL(fault, task->fault.status, "game {0} of the batch: {1}", as_number(task->failed),
                as_message(&task->fault.cause));
}

static ALWAYS_INLINE void observe(struct task *task, const struct episode_plan *plan,
                                  const dmk_arrays *arrays, const struct episode *episode,
                                  int index)
{
    const struct observation observation = {
        plan->shape, episode->has_repeated,
        &arrays->observations[(size_t)index * observation_bytes(plan)],
        &arrays->masks[(size_t)index * (size_t)plan->shape.actions]};
    struct fault fault;
    arrays->seats[index] = episode->seat;
    if (UNLIKELY(plan->game->encoding->observe(&episode->position, &observation, &fault) !=
                 DMK_OK)) {
        fail(task, index, &fault);
    }
}

static void reset_games(int first, int end, void *context)
{
    struct task *task = context;
    struct batch *batch = task->batch;
    for (int i = first; i < end; i++) {
        episode_start(&batch->episodes[i], &batch->plan);
        observe(task, &batch->plan, task->arrays, &batch->episodes[i], i);
    }
}

dmk_status batch_reset(struct batch *batch, const dmk_arrays *arrays, struct fault *fault)
{
    struct task task = {.batch = batch, .arrays = arrays};
    return run(&task, reset_games, fault);
}

static void choose_moves(int first, int end, void *context)
{
    struct task *task = context;
    struct batch *batch = task->batch;
    struct fault fault;
    for (int i = first; i < end; i++) {
        const int action = (int)max_int64(min_int64(task->actions[i], INT_MAX), NO_ACTION);
        if (episode_choose(&batch->episodes[i], &batch->plan, action, &fault) != DMK_OK) {
            fail(task, i, &fault);
            return;
        }
    }
}

static void play_moves(int first, int end, void *context)
{
    struct task *task = context;
    const struct episode_plan *plan = &task->batch->plan;
    struct episode *episodes = task->batch->episodes;
    const dmk_arrays arrays = *task->arrays;
    for (int i = first; i < end; i++) {
        arrays.done[i] = episode_play(&episodes[i], plan, &arrays.rewards[i]);
        observe(task, plan, &arrays, &episodes[i], i);
    }
}

dmk_status batch_step(struct batch *batch, const int64_t *actions, const dmk_arrays *arrays,
                      struct fault *fault)
{
    struct task task = {.batch = batch, .actions = actions, .arrays = arrays};
    TRY(run(&task, choose_moves, fault));
    return run(&task, play_moves, fault);
}

static void sample_actions(int first, int end, void *context)
{
    struct task *task = context;
    struct move_list moves = {0};
    struct fault fault;
    for (int i = first; i < end; i++) {
        int action = NO_ACTION;
        if (episode_sample(&task->batch->episodes[i], &moves, &action, &fault) != DMK_OK) {
            fail(task, i, &fault);
        }
        task->samples[i] = action;
    }
    move_list_free(&moves);
}

dmk_status batch_sample(struct batch *batch, int64_t *actions, struct fault *fault)
{
    struct task task = {.batch = batch};
    task.samples = actions;
    return run(&task, sample_actions, fault);
}
