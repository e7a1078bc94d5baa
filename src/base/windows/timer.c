#include "base/timer.h"

#include <windows.h>

enum { FILE_TICKS_PER_MS = 10000 };

static const int64_t NS_PER_SECOND = 1000000000;
static const int64_t MS_FROM_1601_TO_1970 = 11644473600000;

int64_t timer_now_ns(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * NS_PER_SECOND +
           ticks.QuadPart % per_second.QuadPart * NS_PER_SECOND / per_second.QuadPart;
}

void timer_sleep_ms(int64_t duration)
{
    Sleep((DWORD)min_int64(max_int64(duration, 0), INT32_MAX));
}

int64_t timer_calendar_ms(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const int64_t ticks = (int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
    return ticks / FILE_TICKS_PER_MS - MS_FROM_1601_TO_1970;
}
