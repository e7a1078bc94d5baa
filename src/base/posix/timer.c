#include "base/timer.h"

#include <errno.h>
#include <time.h>

enum { NS_PER_MS = 1000000, MS_PER_SECOND = 1000 };

int64_t timer_now_ns(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND * NS_PER_MS + now.tv_nsec;
}

void timer_sleep_ms(int64_t duration)
{
    struct timespec left = {.tv_sec = (time_t)(duration / MS_PER_SECOND),
                            .tv_nsec = (long)(duration % MS_PER_SECOND) * NS_PER_MS};
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

int64_t timer_calendar_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}
