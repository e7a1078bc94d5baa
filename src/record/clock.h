/* A game clock for two seats. The caller supplies the time, from `timer_now_ms`. */
#pragma once

#include "base/fault.h"

enum { NO_SEAT = -1, MS_PER_SECOND = 1000, MS_PER_MINUTE = 60 * MS_PER_SECOND };

/* Zeroed, it sets no limit. With an increment alone, each seat starts with one increment. */
struct time_control {
    int64_t base_ms;
    int64_t increment_ms;
};

/* Reads "5+3", "5" or "0+3". The base is in units of `base_unit_ms`, the increment in seconds. */
MUST_CHECK dmk_status time_control_read(struct time_control *control, struct span text,
                                        int64_t base_unit_ms, struct fault *fault);

/* Writes it in seconds, as the TimeControl tag has it: "300+3". */
void time_control_write(struct time_control control, struct buffer *out);

static inline bool time_control_is_set(struct time_control control)
{
    return control.base_ms > 0 || control.increment_ms > 0;
}

struct game_clock {
    struct time_control control;
    int64_t left_ms[2]; /* as of `since_ms`; with no limit it falls below 0, counting time used */
    int running;        /* a seat, or NO_SEAT */
    int64_t since_ms;
};

struct game_clock game_clock_new(struct time_control control);

/* Charges the running seat for its time, then runs the clock of `seat`, which may be NO_SEAT. */
void game_clock_run(struct game_clock *clock, int seat, int64_t now_ms);

/* What a clock face shows: the time left, never below 0, or with no limit the time used. */
int64_t game_clock_reading(const struct game_clock *clock, int seat, int64_t now_ms);

/* Sets the face of a clock that is paused. */
void game_clock_set_reading(struct game_clock *clock, int seat, int64_t reading_ms);

/* Writes "4:07", "1:30:00", and with `tenths` "0:09.4". */
void game_clock_write(int64_t reading_ms, bool tenths, struct buffer *out);
