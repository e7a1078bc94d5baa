/* What a match tells while it runs. It goes to standard error, but for the lines of --json. */
#pragma once

#include "arena/match.h"
#include "command/call.h"

/* Set `call`, and zero the rest. */
struct match_progress {
    const struct call *call;
    int64_t shown_ms;
    bool has_open_line; /* on a terminal, where the next line replaces it */
    bool told_of_repeats;
};

void match_progress_follow(struct match_progress *progress, struct match *match);
void match_progress_end(struct match_progress *progress);
