/* A progress bar on standard error. It shows only on a terminal, and only once work proves long. */
#pragma once

#include "base/language.h"

struct progress {
    const struct language *language;
    bool enabled;
    bool on_screen;
    int64_t started_ms;
    int64_t next_draw_ms;
};

struct progress progress_start(const struct language *language);

/* Whether it is time to draw again. Cheap enough to ask after each game. */
bool progress_is_due(const struct progress *progress);

/* Draws the bar with the time left, and `status` beside it. With a `total` of 0, which is unknown,
 * there is the status alone. */
void progress_draw(struct progress *progress, int64_t done, int64_t total, struct message status);

/* Takes the bar off the screen: before printing anything else, and at the end. */
void progress_clear(struct progress *progress);
