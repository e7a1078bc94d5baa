/* Moves that are on their way into the library.
 *
 * A save may have to wait for an import or for the disk. A line in a game's journal, a small file
 * beside the library, waits for neither, and outlasts the program just as well. */
#pragma once

#include "record/live.h"
#include "store/store.h"

/* Saves the moves that a program left behind when it was killed. Call it before the others. */
MUST_CHECK dmk_status journal_recover(struct store *store, struct fault *fault);

/* These two use only the store's path, so any thread may call them at any time. */

/* Notes the move that was just played. All before it must be in the library or the journal. */
MUST_CHECK bool journal_add_move(const struct store *store, int64_t id,
                                 const struct live_game *live);

/* For when the library has caught up with the game. */
void journal_remove(const struct store *store, int64_t id);
