/* Makes a sound, temporary library of the games that can still be read in a damaged one. */
#pragma once

#include "store/store.h"

struct salvage {
    struct store *store; /* the games keep their ids. Reviews and drills are left behind. */
    int64_t lost;
    bool is_exact; /* if not, games that were deleted may be counted as lost */
};

/* `path` is as for `store_open`, and its file is only read. One that is newer, or shows no trace of
 * a game, gives DMK_BAD_FILE. Close `salvage->store` even if this fails. */
MUST_CHECK dmk_status store_salvage(const char *path, struct salvage *salvage, struct fault *fault);

/* Opens a file so that SQLite reads as much of it as it can. Close it even if this fails. */
MUST_CHECK dmk_status salvage_open(struct store **damaged, const char *path, struct fault *fault);
