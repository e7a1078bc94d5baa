/* Starts POSIX threads with a stack that is deep enough for a search on every platform. */
#pragma once

#include <pthread.h>

#include "base/fault.h"

enum { THREAD_STACK_BYTES = 16 << 20 };

MUST_CHECK dmk_status thread_start(pthread_t *thread, void *(*run)(void *), void *argument,
                                   struct fault *fault);
