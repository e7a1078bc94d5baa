/* A network in floating point, as the trainer changes it. Its parameters are in the order of a
 * weights file.
 */
#pragma once

#include "nn/features.h"

struct model {
    struct network_shape shape;
    struct network_layout layout;
    float *parameters;
};

/* Zeroed, aligned room for one number a parameter. NULL if out of memory. */
float *model_new_vector(const struct model *model);

/* Starts with small random weights. */
MUST_CHECK dmk_status model_create(struct model *model, struct network_shape shape, uint64_t seed,
                                   struct fault *fault);

/* Continues from a quantised network, which may have fewer hidden units: the rest stay random. */
void model_take_weights(struct model *model, const struct network *network);

/* Appends the quantised network as a weights file. */
void model_write(const struct model *model, struct buffer *out);

void model_free(struct model *model);

/* How large parameters may grow for their quantised forms to fit. */
#define MOST_ROW_WEIGHT 2.0F
#define MOST_OUTPUT_WEIGHT ((float)MAX_OUTPUT_WEIGHT / OUTPUT_ONE)
#define MOST_DIRECT_WEIGHT ((float)INT16_MAX / DIRECT_ONE)
