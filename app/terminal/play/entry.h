/* A person's move, entered whole as text or a step at a time. */
#pragma once

#include "terminal/play/play.h"

/* Reads a move, or the next step of one that was begun. */
MUST_CHECK dmk_status entry_text(struct play *play, struct span text, struct fault *fault);

/* Takes a cell or a choice, and plays the move once it is known. A step that cannot follow the
 * others begins another move if it can. */
MUST_CHECK dmk_status entry_step(struct play *play, int step, struct fault *fault);

/* The step of the game's secondary choice, such as a flag, or NO_STEP. */
int entry_secondary_step(const struct game *game);

enum { NO_STEP = -1 };

/* What may come next: nothing, unless it is the person's turn. */
struct next_steps entry_next(const struct play *play);

static inline bool entry_offers_choice(const struct next_steps *next, int choice)
{
    return (next->choices >> choice) & 1;
}
