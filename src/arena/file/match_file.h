/* The file of a match's games. Each is added as soon as it is counted, so the file always holds
 * whole games, and at worst part of one more. Any other change replaces the file at a stroke. */
#pragma once

#include "core/game.h"

/* Zeroed, it keeps nothing. */
struct match_file {
    const char *path;
    bool is_open;
    int descriptor;
    struct span held; /* its bytes when it was opened, until it is cut or replaced */
};

/* Refuses a name that promises something other than games of this kind in their own format. */
MUST_CHECK dmk_status match_file_check_name(const char *path, const struct game *game,
                                            struct fault *fault);

/* Opens and locks a path, or opens "-". Close the file even if this fails. */
MUST_CHECK dmk_status match_file_open(struct match_file *match_file, const char *path,
                                      bool starts_anew, struct fault *fault);

/* Keep only so many of the held bytes, or other bytes in their place. */
MUST_CHECK dmk_status match_file_cut(struct match_file *match_file, size_t length,
                                     struct fault *fault);
MUST_CHECK dmk_status match_file_replace(struct match_file *match_file, struct span games,
                                         struct fault *fault);

MUST_CHECK dmk_status match_file_add(struct match_file *match_file, struct span game,
                                     struct fault *fault);
MUST_CHECK dmk_status match_file_close(struct match_file *match_file, struct fault *fault);
