#include "record/clock.h"

enum { LONGEST_BASE_UNITS = 100000, LONGEST_INCREMENT_MS = 60 * MS_PER_MINUTE };

dmk_status time_control_read(struct time_control *control, struct span text, int64_t base_unit_ms,
                             struct fault *fault)
{
    struct span increment = span_trim(text);
    const struct span base = span_trim(span_take_until(&increment, '+'));
    int64_t base_thousandths = 0;
    int64_t increment_ms = 0;
    const bool readable =
        span_to_thousandths(base, (int64_t)LONGEST_BASE_UNITS * 1000, &base_thousandths) &&
        (increment.length == 0 ||
         span_to_thousandths(span_trim(increment), LONGEST_INCREMENT_MS, &increment_ms));
    const struct time_control read = {base_thousandths * base_unit_ms / 1000, increment_ms};
    if (readable && time_control_is_set(read)) {
        *control = read;
        return DMK_OK;
    }
    if (base_unit_ms == MS_PER_MINUTE) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "\"{0}\" is not a clock: write minutes + seconds a move, such as 5+3",
                    as_span(text));
    }
    return FAIL(fault, DMK_BAD_ARGUMENT,
                "\"{0}\" is not a time control: write seconds + seconds a move, such as 10+0.1",
                as_span(text));
}

static void write_seconds(int64_t milliseconds, struct buffer *out)
{
    buffer_add_number(out, milliseconds / MS_PER_SECOND);
    buffer_add_fraction(out, milliseconds % MS_PER_SECOND);
}

void time_control_write(struct time_control control, struct buffer *out)
{
    write_seconds(control.base_ms, out);
    if (control.increment_ms > 0) {
        buffer_add_char(out, '+');
        write_seconds(control.increment_ms, out);
    }
}

struct game_clock game_clock_new(struct time_control control)
{
    /* An increment comes after a move, so with no base time the first move needs one in advance. */
    const int64_t start_ms = control.base_ms > 0 ? control.base_ms : control.increment_ms;
    return (struct game_clock){
        .control = control, .left_ms = {start_ms, start_ms}, .running = NO_SEAT};
}

static int64_t left_at(const struct game_clock *clock, int seat, int64_t now_ms)
{
    return clock->left_ms[seat] - (seat == clock->running ? now_ms - clock->since_ms : 0);
}

void game_clock_run(struct game_clock *clock, int seat, int64_t now_ms)
{
    if (clock->running != NO_SEAT) {
        clock->left_ms[clock->running] = left_at(clock, clock->running, now_ms);
    }
    clock->running = seat;
    clock->since_ms = now_ms;
}

int64_t game_clock_reading(const struct game_clock *clock, int seat, int64_t now_ms)
{
    const int64_t left = left_at(clock, seat, now_ms);
    return time_control_is_set(clock->control) ? max_int64(left, 0) : -left;
}

void game_clock_set_reading(struct game_clock *clock, int seat, int64_t reading_ms)
{
    clock->left_ms[seat] = time_control_is_set(clock->control) ? reading_ms : -reading_ms;
}

void game_clock_write(int64_t reading_ms, bool tenths, struct buffer *out)
{
    const int seconds = (int)(reading_ms / MS_PER_SECOND % 60);
    const int minutes = (int)(reading_ms / MS_PER_MINUTE % 60);
    const int hours = (int)(reading_ms / MS_PER_MINUTE / 60);
    if (hours > 0) {
        buffer_printf(out, "%d:%02d:%02d", hours, minutes, seconds);
    } else {
        buffer_printf(out, "%d:%02d", minutes, seconds);
    }
    if (tenths) {
        buffer_printf(out, ".%d", (int)(reading_ms % MS_PER_SECOND / 100));
    }
}
