#include "base/thread.h"

#include <errno.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

_Static_assert(sizeof(SRWLOCK) == sizeof(void *) && sizeof(CONDITION_VARIABLE) == sizeof(void *),
               "struct monitor spares its users windows.h");

struct task {
    void *(*run)(void *);
    void *argument;
};

static unsigned __stdcall run_task(void *memory)
{
    const struct task task = *(struct task *)memory;
    free(memory);
    task.run(task.argument);
    return 0;
}

dmk_status thread_start(thread_id *thread, void *(*run)(void *), void *argument,
                        struct fault *fault)
{
    struct task *task = malloc(sizeof *task);
    if (task == NULL) {
        return fault_no_memory(fault);
    }
    *task = (struct task){run, argument};
    /* A stack that is only reserved does not count against a limit on memory. */
    const uintptr_t handle = _beginthreadex(NULL, THREAD_STACK_BYTES, run_task, task,
                                            STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (handle == 0) {
        const int error = errno;
        free(task);
        return FAIL(fault, DMK_SYSTEM, "cannot start a thread: {0}", as_system_error(error));
    }
    *thread = (HANDLE)handle; // NOLINT(performance-no-int-to-ptr)
    return DMK_OK;
}

void thread_join(thread_id thread)
{
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

void monitor_init(struct monitor *monitor)
{
    InitializeSRWLock((SRWLOCK *)&monitor->lock);
    InitializeConditionVariable((CONDITION_VARIABLE *)&monitor->changed);
}

void monitor_destroy(struct monitor *monitor)
{
    (void)monitor;
}

void monitor_lock(struct monitor *monitor)
{
    AcquireSRWLockExclusive((SRWLOCK *)&monitor->lock);
}

void monitor_unlock(struct monitor *monitor)
{
    ReleaseSRWLockExclusive((SRWLOCK *)&monitor->lock);
}

void monitor_wait(struct monitor *monitor)
{
    SleepConditionVariableSRW((CONDITION_VARIABLE *)&monitor->changed, (SRWLOCK *)&monitor->lock,
                              INFINITE, 0);
}

void monitor_notify_all(struct monitor *monitor)
{
    WakeAllConditionVariable((CONDITION_VARIABLE *)&monitor->changed);
}
