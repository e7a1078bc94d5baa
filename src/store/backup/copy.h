/* What a backup and a restore both do to their fresh copy of a library. */
#pragma once

#include "store/file.h"
#include "store/journal/journal.h"

/* Checks its pages and tables, upgrades it, and gives it the saves of a journal. */
MUST_CHECK dmk_status copy_complete(struct store *copy, struct journal *journal,
                                    struct fault *fault);

/* Checks its games, and counts them. The fault names the first that cannot be read. */
MUST_CHECK dmk_status copy_replay_games(struct store *copy, int64_t *games, struct fault *fault);
