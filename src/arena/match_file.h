/* The file of a match's games. Each is added in the order of the schedule as soon as it can be, so
 * the file always holds the start of the match, and at worst part of one more game. */
#pragma once

#include "arena/standings.h"

/* Zeroed, it keeps nothing. */
struct match_file {
    const char *path;
    bool is_open;
    int descriptor;
};

/* What a file must hold to be taken up again. */
struct resumption {
    const struct settings *settings;
    const struct schedule *schedule;
    struct match_mark mark;
    bool adopts_seed; /* the file's seed then replaces the mark's */
    bool starts_anew; /* whatever the file holds is dropped */
};

/* Opens a path or "-", adds the games that it holds to `standings`, and drops a last one that was
 * cut short. It refuses, and leaves alone, a file that holds anything else or is in use. Close the
 * file even if this fails. */
MUST_CHECK dmk_status match_file_open(struct match_file *match_file, const char *path,
                                      struct resumption *resumption, struct standings *standings,
                                      struct fault *fault);

MUST_CHECK dmk_status match_file_add(struct match_file *match_file, struct span game,
                                     struct fault *fault);
MUST_CHECK dmk_status match_file_close(struct match_file *match_file, struct fault *fault);
