/* The journal of schema 5: a file for each game, named by its id. Each line has the ply and the key
 * of the position where a move was played, what each seat's clock then showed, and the move:
 * "12-9f3c2a7be0d14455 59000 61200 e2e4". */
#pragma once

#include "store/played/save.h"

/* The game that a file of this name belongs to, or 0 if it is no such file. */
int64_t old_journal_id(const char *name);

/* Fills an empty save with the stored game and the file's moves. It stays empty if the library has
 * those, or the game is deleted. */
MUST_CHECK dmk_status old_journal_to_save(struct store *store, int64_t id,
                                          const struct buffer *text, struct tags *save,
                                          struct fault *fault);
