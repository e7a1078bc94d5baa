#include "base/thread_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/thread.h"

struct loop {
    pool_work *work;
    void *context;
    int count;
    int share;
    atomic_int next;
};

struct thread_pool {
    pid_t owner;
    struct monitor monitor;
    struct loop *loop; /* while helpers may still join it */
    int working;
    bool is_awaited; /* the caller has done its part */
    bool is_closing;
    int helper_count;
    thread_id helpers[];
};

static void take_shares(struct loop *loop)
{
    for (int first; (first = atomic_fetch_add(&loop->next, loop->share)) < loop->count;) {
        loop->work(first, min_int(first + loop->share, loop->count), loop->context);
    }
}

static void *help(void *argument)
{
    struct thread_pool *pool = argument;
    monitor_lock(&pool->monitor);
    while (!pool->is_closing) {
        struct loop *loop = pool->loop;
        if (loop == NULL) {
            monitor_wait(&pool->monitor);
            continue;
        }
        pool->working++;
        monitor_unlock(&pool->monitor);
        take_shares(loop);
        monitor_lock(&pool->monitor);
        pool->loop = NULL;
        if (--pool->working == 0 && pool->is_awaited) {
            monitor_notify_all(&pool->monitor);
        }
    }
    monitor_unlock(&pool->monitor);
    return NULL;
}

static bool has_helpers(const struct thread_pool *pool)
{
    return pool->helper_count > 0 && pool->owner == getpid();
}

void thread_pool_run(struct thread_pool *pool, int count, int share, pool_work *work, void *context)
{
    if (count <= share || !has_helpers(pool)) {
        work(0, count, context);
        return;
    }
    struct loop loop = {work, context, count, share, 0};
    monitor_lock(&pool->monitor);
    pool->loop = &loop;
    monitor_unlock(&pool->monitor);
    monitor_notify_all(&pool->monitor);

    take_shares(&loop);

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
    struct thread_pool *made = calloc(1, sizeof *made + (size_t)threads * sizeof(thread_id));
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    made->owner = getpid();
    monitor_init(&made->monitor);
    /* Without a thread the work only takes longer. */
    while (made->helper_count < threads - 1 &&
           thread_start(&made->helpers[made->helper_count], help, made, NULL) == DMK_OK) {
        made->helper_count++;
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
        for (int i = 0; i < pool->helper_count; i++) {
            thread_join(pool->helpers[i]);
        }
        monitor_destroy(&pool->monitor);
    }
    free(pool);
}
