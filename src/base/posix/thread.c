#include "base/thread.h"

dmk_status thread_start(thread_id *thread, void *(*run)(void *), void *argument,
                        struct fault *fault)
{
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error == 0) {
        error = pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
        if (error == 0) {
            error = pthread_create(thread, &attributes, run, argument);
        }
        pthread_attr_destroy(&attributes);
    }
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot start a thread: {0}", as_system_error(error));
    }
    return DMK_OK;
}

void thread_join(thread_id thread)
{
    pthread_join(thread, NULL);
}

void monitor_init(struct monitor *monitor)
{
    *monitor = (struct monitor){PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER};
}

void monitor_destroy(struct monitor *monitor)
{
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->lock);
}

void monitor_lock(struct monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_unlock(struct monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(struct monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->lock);
}

void monitor_notify_all(struct monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}
