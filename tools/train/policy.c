#include "train/policy.h"

#include <math.h>

#define LOGIT_PER_WEIGHT ((float)DIRECT_ONE / CHOICE_ONE)

static const uint32_t *next_choice(const uint32_t *choice)
{
    return choice + 1 + choice[0];
}

static float logit_of(const float *direct, const uint32_t *choice)
{
    float sum = 0;
    for (uint32_t i = 1; i <= choice[0]; i++) {
        sum += direct[choice[i]];
    }
    return sum * LOGIT_PER_WEIGHT;
}

/* Turns logits into chances, and returns the loss of the first. */
static float softmax(float *values, int count)
{
    float greatest = values[0];
    for (int i = 1; i < count; i++) {
        greatest = values[i] > greatest ? values[i] : greatest;
    }
    const float shortfall = greatest - values[0];
    float total = 0;
    for (int i = 0; i < count; i++) {
        values[i] = expf(values[i] - greatest);
        total += values[i];
    }
    for (int i = 0; i < count; i++) {
        values[i] /= total;
    }
    return shortfall + logf(total);
}

static float add_sample(const struct model *model, const uint32_t *best, int count, float *gradient)
{
    float chances[MAX_CHOICES] = {0};
    const uint32_t *choice = best;
    for (int i = 0; i < count; i++, choice = next_choice(choice)) {
        chances[i] = logit_of(model->parameters + model->layout.direct, choice);
    }
    const float loss = softmax(chances, count);

    choice = best;
    for (int i = 0; i < count && gradient != NULL; i++, choice = next_choice(choice)) {
        const float slope = (chances[i] - (float)(i == 0)) * LOGIT_PER_WEIGHT;
        for (uint32_t j = 1; j <= choice[0]; j++) {
            gradient[model->layout.direct + choice[j]] += slope;
        }
    }
    return loss;
}

double policy_gradient_add(const struct model *model, const struct batch *batch, float *gradient)
{
    double total = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const struct sample *sample = &batch->samples[i];
        if (sample->choices > 0) {
            const uint64_t best = sample->first + sample->count[MOVER] + sample->count[OTHER];
            total += add_sample(model, batch->pool + best, sample->choices, gradient);
        }
    }
    return total;
}
