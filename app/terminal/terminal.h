/* Play at a terminal, or through pipes. */
#pragma once

#include "base/language.h"
#include "record/record.h"
#include "terminal/plan.h"

struct launch {
    const struct language *language;
    struct plan plan;
    const struct record *record; /* the game to begin with, or NULL to ask for one */
    bool plain;                  /* even where a full screen is possible */
};

/* Returns when the person quits or the input ends. After SIGINT, SIGTERM or SIGHUP it tidies up,
 * and then the process ends by that signal. */
MUST_CHECK dmk_status terminal_run(const struct launch *launch, struct fault *fault);
