/* The element's computer keeps the same time as the program's. */
#include "glue.h"
#include "search/level.h"
#include "search/pace.h"

EXPORT int reply_pace_ms(void)
{
    return REPLY_PACE_MS;
}

/* 0 for a level that counts its nodes. */
EXPORT int reply_time_ms(int level)
{
    return level < FULL_STRENGTH ? 0 : OPPONENT_MOVE_TIME_MS;
}
