/* The captures of a set-up, kept beside its board. On a contrived board it takes a good part of a
 * second to list them. Validation has to, and then no search or move text need do so again. */
#pragma once

#include "core/position.h"

/* Refuses a set-up that has too many captures to list, and keeps those that were slow to find. */
MUST_CHECK dmk_status draughts_keep_captures(struct setup *setup, struct fault *fault);

void draughts_drop_kept_captures(struct setup *setup);

/* Adds the legal moves and returns true, if they were kept. */
bool draughts_add_kept_captures(const struct setup *setup, struct move_list *list);
