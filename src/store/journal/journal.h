/* The journal: saves that wait for the library, because another program is writing to it, or
 * because it cannot grow. Each is a small file in the folder library.sqlite-moves.
 *
 * - A file is written once, under a name that begins with the time, and counts only when its last
 *   line is there. So no program needs a lock to add one, or to read them.
 * - Every write to the library first moves the journal into it, oldest first, and removes the files
 *   after the commit. If the program dies in between, they are written twice, which does no harm.
 * - While that cannot be done, readers lay the journal over the library. They read the journal
 *   first, so that a save which moves from one to the other meanwhile is still seen. */
#pragma once

#include "store/played/save.h"

struct journal_entry {
    struct journal_name name;
    struct tags save;
    struct buffer old_text; /* a file of old_journal.h, which takes the library to become a save */
    bool is_damaged;        /* as writing it has shown: its file stays, and holds up no other */
};

/* Zeroed, it is empty. */
struct journal {
    struct journal_entry *entries; /* oldest first */
    size_t count;
    size_t capacity;
};

MUST_CHECK dmk_status journal_add(const struct store *store, const struct tags *save,
                                  struct journal_name *name, struct fault *fault);
void journal_remove(const struct store *store, const char *name);

bool journal_is_empty(const struct store *store);

/* Free the zeroed journal even if this fails. */
MUST_CHECK dmk_status journal_read(const struct store *store, struct journal *journal,
                                   struct fault *fault);

/* The same for a reader of this library, who will ask for the latest saves. */
MUST_CHECK dmk_status journal_read_over(struct store *store, struct journal *journal,
                                        struct fault *fault);
void journal_free(struct journal *journal);

/* The save that will have taken the place of this revision once all are written, or NULL. */
const struct tags *journal_latest(const struct journal *journal, struct revision stored);

/* Whether the way to that one leads through `revision`. */
bool journal_leads_through(const struct journal *journal, struct revision stored,
                           struct revision revision);

/* Moves the journal into the library, and waits for that as any write does. */
MUST_CHECK dmk_status journal_apply(struct store *store, struct fault *fault);

/* The same if it can be done within `patience_ms`. It says whether it was. */
bool journal_try_apply(struct store *store, int patience_ms);

/* Writes a journal that was read into a copy of its library, and leaves the files. */
MUST_CHECK dmk_status journal_copy_into(struct journal *journal, struct store *copy,
                                        struct fault *fault);

/* For the files of this folder. An empty name gives the folder's path. */
struct journal_path {
    char text[4096]; /* empty if it would be too long */
};

struct journal_path journal_path(const struct store *store, const char *name);
