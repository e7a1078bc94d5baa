#include "base/thread_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/thread.h"
#include "base/timer.h"

/* Waking a thread takes about this long, so one that expects work sooner does not sleep. */
enum { SPIN_NANOSECONDS = 50000 };

enum { CACHE_LINE_BYTES = 64 };

/* A thread, with the indices that it does first. They are the same in each loop, so that their data
 * stays in its core's cache. */
struct worker {
    struct thread_pool *pool;
    thread_id thread;
    atomic_int next;
    int end;
    char spacing[CACHE_LINE_BYTES];
};

struct loop {
    pool_work *work;
    void *context;
    int share;
};

struct thread_pool {
    pid_t owner;
    struct monitor monitor;
    struct loop *loop; /* while helpers may still join it */
    atomic_int working;
    atomic_int parity; /* changes with each loop */
    bool is_awaited;   /* the caller has done its part */
    bool is_closing;
    int worker_count; /* the first is the caller */
    struct worker workers[];
};

/* Its own, and then what the others have left. */
static void take_shares(struct worker *worker, const struct loop *loop)
{
    struct thread_pool *pool = worker->pool;
    for (int i = 0; i < pool->worker_count; i++) {
        struct worker *from = &pool->workers[(worker - pool->workers + i) % pool->worker_count];
        for (int first; (first = atomic_fetch_add(&from->next, loop->share)) < from->end;) {
            loop->work(first, min_int(first + loop->share, from->end), loop->context);
        }
    }
}

/* Returns soon, whether or not the number has come to be `wanted`. */
static void spin_until(const atomic_int *number, int wanted)
{
    const int64_t deadline = timer_now_ns() + SPIN_NANOSECONDS;
    while (*number != wanted && timer_now_ns() < deadline) {
    }
}

static void *help(void *argument)
{
    struct worker *worker = argument;
    struct thread_pool *pool = worker->pool;
    monitor_lock(&pool->monitor);
    while (!pool->is_closing) {
        const struct loop *loop = pool->loop;
        if (loop == NULL) {
            monitor_wait(&pool->monitor);
            continue;
        }
        pool->working++;
        monitor_unlock(&pool->monitor);
        take_shares(worker, loop);
        monitor_lock(&pool->monitor);
        pool->loop = NULL;
        const int next_parity = !pool->parity;
        if (--pool->working == 0 && pool->is_awaited) {
            monitor_notify_all(&pool->monitor);
        }
        monitor_unlock(&pool->monitor);
        spin_until(&pool->parity, next_parity);
        monitor_lock(&pool->monitor);
    }
    monitor_unlock(&pool->monitor);
    return NULL;
}

static bool has_helpers(const struct thread_pool *pool)
{
    return pool->worker_count > 1 && pool->owner == getpid();
}

void thread_pool_run(struct thread_pool *pool, int count, int share, pool_work *work, void *context)
{
    if (count <= share || !has_helpers(pool)) {
        work(0, count, context);
        return;
    }
    for (int64_t i = 0; i < pool->worker_count; i++) {
        pool->workers[i].next = (int)(count * i / pool->worker_count);
        pool->workers[i].end = (int)(count * (i + 1) / pool->worker_count);
    }
    struct loop loop = {work, context, max_int(share / 4, 1)};
    monitor_lock(&pool->monitor);
    pool->loop = &loop;
    monitor_unlock(&pool->monitor);
    pool->parity = !pool->parity;
    monitor_notify_all(&pool->monitor);

    take_shares(&pool->workers[0], &loop);

    spin_until(&pool->working, 0);
    monitor_lock(&pool->monitor);
    pool->loop = NULL;
    pool->is_awaited = true;
    while (pool->working > 0) {
        monitor_wait(&pool->monitor);
    }
    pool->is_awaited = false;
    monitor_unlock(&pool->monitor);
}

dmk_status thread_pool_new(int threads, struct thread_pool **pool, struct fault *fault)
{
    struct thread_pool *made = calloc(1, sizeof *made + (size_t)threads * sizeof(struct worker));
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    made->owner = getpid();
    monitor_init(&made->monitor);
    for (int i = 0; i < threads; i++) {
        struct worker *worker = &made->workers[i];
        worker->pool = made;
        /* Without a thread the work only takes longer. */
        if (i > 0 && thread_start(&worker->thread, help, worker, NULL) != DMK_OK) {
            break;
        }
        made->worker_count++;
    }
    *pool = made;
    return DMK_OK;
}

void thread_pool_free(struct thread_pool *pool)
{
    if (pool != NULL && pool->owner == getpid()) {
        monitor_lock(&pool->monitor);
        pool->is_closing = true;
        monitor_notify_all(&pool->monitor);
        monitor_unlock(&pool->monitor);
        for (int i = 1; i < pool->worker_count; i++) {
            thread_join(pool->workers[i].thread);
        }
        monitor_destroy(&pool->monitor);
    }
    free(pool);
}
