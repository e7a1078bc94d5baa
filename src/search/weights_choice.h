/* Which weights an engine plays with. Zeroed, they are the built-in ones of each game. */
#pragma once

#include "nn/weights.h"

struct weights_choice {
    bool untrained;
    struct weights loaded;   /* from a file, if it has bytes */
    struct network built_in; /* of the game that was last asked for */
};

/* Reads a file's path, "none" for the untrained evaluation, or "" for the built-in weights. On
 * failure there is nothing to free. */
MUST_CHECK dmk_status weights_choice_read(struct weights_choice *choice, const char *path,
                                          struct fault *fault);
void weights_choice_free(struct weights_choice *choice);

/* The network that fits this game, which lasts until the next call; or NULL for none. */
MUST_CHECK dmk_status weights_choice_network(struct weights_choice *choice, const struct game *game,
                                             const struct network **network, struct fault *fault);
