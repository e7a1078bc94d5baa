/* The loss of a model on samples, and its gradient. */
#pragma once

#include "train/dataset.h"
#include "train/model.h"

struct batch {
    const struct sample *samples;
    size_t count;
    const uint32_t *pool;
    float result_share; /* how much of the target is the outcome; the rest is the score */
};

/* Returns the sum of the samples' losses, and adds its gradient to `gradient` unless that is NULL.
 */
double gradient_add(const struct model *model, const struct batch *batch, float *gradient);

/* The model's score of one sample, for the mover. */
float model_score(const struct model *model, const struct sample *sample, const uint32_t *pool);
