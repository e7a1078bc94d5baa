/* Where a network's weights come from. */
#pragma once

#include "core/game.h"
#include "nn/network.h"

/* The built-in weights/NAME.nn of the game or else of its family. If there are none, the network
 * has no `rows`. */
MUST_CHECK dmk_status weights_built_in(const struct game *game, struct network *network,
                                       struct fault *fault);

/* The bytes of one such file, or none. They last for ever. */
MUST_CHECK dmk_status weights_find_file(const char *name, struct span *bytes, struct fault *fault);

/* Room for a file of weights, aligned as `network_read` needs, for `memory_free_aligned`; or NULL.
 */
void *weights_allocate(size_t size);

/* A network with bytes of its own. */
struct weights {
    struct network network;
    void *bytes;
};

/* Fills a zeroed `weights`, which must be freed even if this fails. */
MUST_CHECK dmk_status weights_load(struct weights *weights, const char *path, struct fault *fault);
void weights_free(struct weights *weights);
