#include "base/thread.h"

dmk_status thread_start(pthread_t *thread, void *(*run)(void *), void *argument,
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
