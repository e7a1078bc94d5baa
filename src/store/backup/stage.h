/* The first half of a restore: the backup becomes a checked, up-to-date library of its own. */
#pragma once

#include "store/backup.h"

/* Makes and opens that library in the empty file at `path`. Close it even if this fails. */
MUST_CHECK dmk_status restore_stage(struct store **staged, const char *path,
                                    const struct backup *backup, int64_t *games,
                                    struct fault *fault);
