#include "cli/progress.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/timer.h"
#include "record/clock.h"

enum { FIRST_DRAW_MS = 500, REDRAW_MS = 100, BAR_WIDTH = 24 };

#define ERASE_LINE "\r\033[K"
#define WITHOUT_WRAPPING(text) "\033[?7l" text "\033[?7h"

struct progress progress_start(const struct language *language)
{
    const char *terminal = getenv("TERM");
    const int64_t now_ms = timer_now_ms();
    return (struct progress){
        .language = language,
        .enabled = isatty(STDERR_FILENO) && terminal != NULL && strcmp(terminal, "dumb") != 0,
        .started_ms = now_ms,
        .next_draw_ms = now_ms + FIRST_DRAW_MS,
    };
}

bool progress_is_due(const struct progress *progress)
{
    return progress->enabled && timer_now_ms() >= progress->next_draw_ms;
}

static void write_bar(double share, int64_t elapsed_ms, struct buffer *line)
{
    buffer_add_char(line, '[');
    for (int i = 0; i < BAR_WIDTH; i++) {
        buffer_add_char(line, i < (int)(share * BAR_WIDTH) ? '#' : '-');
    }
    buffer_printf(line, "] %3d%%  ", (int)(share * 100));
    if (share > 0) {
        game_clock_write((int64_t)((double)elapsed_ms * (1 - share) / share), false, line);
        buffer_add(line, "  ");
    }
}

void progress_draw(struct progress *progress, int64_t done, int64_t total, struct message status)
{
    if (!progress_is_due(progress)) {
        return;
    }
    const int64_t now_ms = timer_now_ms();
    struct words text;
    struct buffer line = buffer_over(text.text, sizeof text.text);
    if (total > 0) {
        write_bar((double)min_int64(done, total) / (double)total, now_ms - progress->started_ms,
                  &line);
    }
    message_write(&status, progress->language, &line);
    fprintf(stderr, ERASE_LINE WITHOUT_WRAPPING("%s"), text.text);
    progress->on_screen = true;
    progress->next_draw_ms = now_ms + REDRAW_MS;
}

void progress_clear(struct progress *progress)
{
    if (progress->on_screen) {
        fputs(ERASE_LINE, stderr);
        progress->on_screen = false;
    }
}
