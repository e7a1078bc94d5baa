#include "coach/drills/spacing.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* Whoever drills each day at about the same hour should find that day's puzzles due. */
enum { RETRY_WAIT = 10 * MINUTE, LEEWAY = 4 * HOUR };

static const int days_at_step[] = {1, 1, 3, 7, 21, 60, 180};

static int64_t wait_at_step(int step)
{
    return (int64_t)days_at_step[step] * DAY - LEEWAY;
}

struct spacing spacing_after(struct spacing before, bool is_own, enum drill_result result,
                             int64_t now)
{
    const int top = COUNT_OF(days_at_step) - 1;
    int step = clamp_int(before.step, 0, top);
    if (result == DRILL_FAILED) {
        return (struct spacing){0, now + RETRY_WAIT};
    }
    if (now < before.due) {
        return before;
    }
    if (result != DRILL_SOLVED) {
        return (struct spacing){result == DRILL_HELPED ? step / 2 : step, now + wait_at_step(0)};
    }
    step = before.due == 0 && !is_own ? LEARNT_STEP + 1 : min_int(step + 1, top);
    return (struct spacing){step, now + wait_at_step(step)};
}

struct message describe_wait(int64_t seconds)
{
    if (seconds >= wait_at_step(0)) {
        return MESSAGE("{0}", as_count((seconds + DAY / 2) / DAY, "{0} day", "{0} days"));
    }
    if (seconds >= HOUR) {
        return MESSAGE("{0}", as_count((seconds + HOUR / 2) / HOUR, "{0} hour", "{0} hours"));
    }
    const int64_t minutes = max_int64((seconds + MINUTE - 1) / MINUTE, 1);
    return MESSAGE("{0}", as_count(minutes, "{0} minute", "{0} minutes"));
}

struct message spacing_describe(struct spacing spacing, int64_t now)
{
    const struct message wait = describe_wait(spacing.due - now);
    return MESSAGE("It comes back in {0}.", as_message(&wait));
}

/* These steps settle where about two puzzles in three are solved. */
int rating_after(int rating, enum drill_result result)
{
    static const int steps[DRILL_RESULT_COUNT] = {[DRILL_SOLVED] = 40, [DRILL_FAILED] = -80};
    return rating + steps[result];
}

const char *drill_result_code(enum drill_result result)
{
    static const char *const codes[DRILL_RESULT_COUNT] = {"solved", "helped", "failed", "skipped"};
    return codes[result];
}
