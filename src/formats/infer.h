/* Chooses among ways to read a game that does not say which is meant, by trying each. */
#pragma once

#include "formats/reading.h"

struct candidate {
    const struct game *game;
    const char *letters;
    const char *name; /* for the message that asks which is meant */
};

/* Reads the game in one way. */
struct attempt {
    dmk_status (*run)(struct reading *reading, const struct candidate *candidate, void *context,
                      struct fault *fault);
    void *context;
};

/* Each leaves in the record the one reading that replays, or asks for the flag that settles it.
 * Where none replays, the fault is that of the one that came furthest. */

MUST_CHECK dmk_status infer_letters(struct reading *reading, const struct game *game,
                                    struct attempt attempt, struct fault *fault);

/* `sample` is the first move, or else the position: its squares narrow the choice. */
MUST_CHECK dmk_status infer_draughts(struct reading *reading, struct span sample,
                                     struct attempt attempt, struct fault *fault);

/* Reads it as the game named `usual` or, only if that fails, as `other`. */
MUST_CHECK dmk_status infer_or_else(struct reading *reading, const char *usual, const char *other,
                                    struct attempt attempt, struct fault *fault);
