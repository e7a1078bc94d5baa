/* Backups. A backup is a library in one file, so it holds every table that there is, and a plain
 * copy of a library is a backup too. Both directions work while other programs use the library. */
#pragma once

#include "formats/source.h"
#include "store/file.h"

/* Writes the library, with the saves that wait in its journal, into the empty file at `path`, and
 * counts its games. It writes nothing to the library. A damaged one gives DMK_BAD_FILE, so whatever
 * this writes can be restored. The caller syncs the file, or after a failure deletes it. */
MUST_CHECK dmk_status store_backup(struct store *store, const char *path, int64_t *games,
                                   struct fault *fault);

/* The same in memory, for up to 2 GB. */
MUST_CHECK dmk_status store_backup_bytes(struct store *store, struct buffer *bytes, int64_t *games,
                                         struct fault *fault);

struct restoration {
    int64_t games;
    struct file_path kept; /* where the former library now is; empty if there was none */
    bool was_moved; /* it could not be opened, so it was renamed: programs must open the new one */
};

struct backup {
    const char *name; /* for messages */
    bool is_path;     /* a log or a journal that lies beside the name counts too */
    struct source source;
};

/* Replaces all that the library holds with the backup, upgraded if need be. `library` is as for
 * `store_open`, and may be missing or damaged.
 *
 * A backup that is newer, damaged or something else gives DMK_BAD_FILE. A failure changes nothing,
 * except that `was_moved` may be set. */
MUST_CHECK dmk_status store_restore(const char *library, const struct backup *backup,
                                    struct restoration *restoration, struct fault *fault);
