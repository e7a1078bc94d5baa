/* How well a model orders moves: the cross-entropy of the search's best move, under a softmax over
 * each sample's choices. */
#pragma once

#include "train/gradient.h"

/* As `gradient_add`. A sample with no choices adds nothing. */
double policy_gradient_add(const struct model *model, const struct batch *batch, float *gradient);
