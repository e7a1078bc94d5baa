/* Time that only goes forward, from an arbitrary start. */
#pragma once

#include "base/common.h"

int64_t timer_now_ns(void);
void timer_sleep_ms(int64_t duration);

static inline int64_t timer_now_ms(void)
{
    return timer_now_ns() / 1000000;
}

/* Since 1970. Unlike the others, it can be set back. */
int64_t timer_calendar_ms(void);
