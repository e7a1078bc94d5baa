/* The terminal's hold on the library of games. It opens the library when that is first needed, so
 * the first board does not wait for it, and play goes on without one. */
#pragma once

#include "store/store.h"

/* Zeroed, it is ready. */
struct keeper {
    struct store *store; /* NULL until it is open */
    bool has_warned;
};

MUST_CHECK dmk_status keeper_open(struct keeper *keeper, struct fault *fault);
void keeper_close(struct keeper *keeper);

/* The warning that games are not being kept. It is given once, and is empty from then on. */
struct message keeper_warning(struct keeper *keeper, const struct fault *fault);
