#include "train/gradient.h"

#include <math.h>

#include "base/cpu.h"

/* The error in winning chances has no slope once a game is won, where a search must still tell
 * better from good. A light pull towards the score itself keeps one. */
#define SCORE_PULL 0.0004F

typedef float floats __attribute__((vector_size(32), may_alias));

enum { FLOAT_LANES = 8, STEP_VECTORS = HIDDEN_STEP / FLOAT_LANES, PREFETCH_DISTANCE = 4 };

/* One side of a sample on its way through the model. */
struct side_pass {
    alignas(NETWORK_ALIGNMENT) float hidden[MAX_HIDDEN]; /* clipped sums, and later their slopes */
    size_t rows[MAX_ACTIVE_FEATURES];                    /* where the wired features' rows start */
    int row_count;
    const uint32_t *features;
    int count;
    size_t outputs; /* where its output weights start */
    float sign;
};

static ALWAYS_INLINE void sum_rows(const struct model *model, struct side_pass *side)
{
    for (int at = 0; at < model->shape.hidden; at += HIDDEN_STEP) {
        const float *column = model->parameters + at;
        floats sums[STEP_VECTORS];
        for (int j = 0; j < STEP_VECTORS; j++) {
            sums[j] = ((const floats *)(column + model->layout.hidden_bias))[j];
        }
        for (int i = 0; i < side->row_count; i++) {
            for (int j = 0; j < STEP_VECTORS; j++) {
                sums[j] += ((const floats *)(column + side->rows[i]))[j];
            }
        }
        for (int j = 0; j < STEP_VECTORS; j++) {
            ((floats *)(side->hidden + at))[j] = sums[j];
        }
    }
}

static ALWAYS_INLINE float forward_side(const struct model *model, struct side_pass *side)
{
    const int hidden = model->shape.hidden;
    const float *direct = model->parameters + model->layout.direct;
    float direct_sum = 0;
    int row_count = 0;
    for (int i = 0; i < side->count; i++) {
        const uint32_t feature = pooled_feature(side->features[i]);
        direct_sum += direct[feature] * pooled_times(side->features[i]);
        side->rows[row_count] = (size_t)feature * (size_t)hidden;
        row_count += (int)feature < model->shape.wired;
    }
    side->row_count = row_count;
    sum_rows(model, side);

    const float *outputs = model->parameters + side->outputs;
    float layer = 0;
    for (int i = 0; i < hidden; i++) {
        const float positive = side->hidden[i] > 0 ? side->hidden[i] : 0;
        const float clipped = positive < 1 ? positive : 1;
        side->hidden[i] = clipped;
        layer += clipped * clipped * outputs[i];
    }
    return layer + side->sign * direct_sum;
}

static ALWAYS_INLINE float forward(const struct model *model, const struct sample *sample,
                                   const uint32_t *pool, struct side_pass sides[2])
{
    float output = model->parameters[model->layout.output_bias + sample->bucket] +
                   (float)sample->bonus / (float)model->shape.scale;
    for (int index = MOVER; index <= OTHER; index++) {
        struct side_pass *side = &sides[index];
        side->features = pool + sample->first + (index == OTHER ? sample->count[MOVER] : 0);
        side->count = sample->count[index];
        side->outputs =
            model->layout.outputs + (size_t)(2 * sample->bucket + index) * model->shape.hidden;
        side->sign = index == MOVER ? 1 : -1;
        output += forward_side(model, side);
    }
    return output;
}

static ALWAYS_INLINE void spread_to_rows(const struct model *model, const struct side_pass *side,
                                         float *gradient)
{
    for (int at = 0; at < model->shape.hidden; at += HIDDEN_STEP) {
        floats slopes[STEP_VECTORS];
        for (int j = 0; j < STEP_VECTORS; j++) {
            slopes[j] = ((const floats *)(side->hidden + at))[j];
            ((floats *)(gradient + at + model->layout.hidden_bias))[j] += slopes[j];
        }
        for (int i = 0, count = side->row_count; i < count; i++) {
            floats *row = (floats *)(gradient + at + side->rows[i]);
            for (int j = 0; j < STEP_VECTORS; j++) {
                row[j] += slopes[j];
            }
        }
    }
}

/* `slope` is that of the loss against the model's output. */
static ALWAYS_INLINE void backward_side(const struct model *model, struct side_pass *side,
                                        float slope, float *restrict gradient)
{
    const float *outputs = model->parameters + side->outputs;
    float *output_gradient = gradient + side->outputs;
    for (int i = 0; i < model->shape.hidden; i++) {
        const float clipped = side->hidden[i];
        const float hidden_slope = 2 * clipped * outputs[i] * slope;
        output_gradient[i] += slope * clipped * clipped;
        side->hidden[i] = clipped < 1 ? hidden_slope : 0;
    }
    spread_to_rows(model, side, gradient);
    for (int i = 0; i < side->count; i++) {
        const uint32_t entry = side->features[i];
        gradient[model->layout.direct + pooled_feature(entry)] +=
            side->sign * slope * pooled_times(entry);
    }
}

static ALWAYS_INLINE float sigmoid(float value)
{
    return 1 / (1 + expf(-value));
}

struct loss {
    float value;
    float slope;
};

static ALWAYS_INLINE struct loss loss_of(float output, float score, float outcome,
                                         float result_share)
{
    const float predicted = sigmoid(output);
    const float error = predicted - (result_share * outcome + (1 - result_share) * sigmoid(score));
    /* Square near the score and straight far from it, so that missed tactics weigh little. */
    const float distance = sqrtf(1 + (output - score) * (output - score));
    return (struct loss){.value = error * error + SCORE_PULL * (distance - 1),
                         .slope = 2 * error * predicted * (1 - predicted) +
                                  SCORE_PULL * (output - score) / distance};
}

static ALWAYS_INLINE void prefetch_features(const struct sample *sample, const uint32_t *pool)
{
    enum { FEATURES_PER_LINE = 16 };
    for (int i = 0; i < sample->count[MOVER] + sample->count[OTHER]; i += FEATURES_PER_LINE) {
        __builtin_prefetch(pool + sample->first + i);
    }
}

static ALWAYS_INLINE double run_batch(const struct model *shared, const struct batch *batch,
                                      float *gradient)
{
    const struct model model = *shared; /* stores to the gradient cannot change a copy */
    struct side_pass sides[2];
    double total = 0;
    for (size_t i = 0; i < batch->count; i++) {
        const struct sample *sample = &batch->samples[i];
        prefetch_features(&batch->samples[min_size(i + PREFETCH_DISTANCE, batch->count - 1)],
                          batch->pool);
        const struct loss loss = loss_of(forward(&model, sample, batch->pool, sides),
                                         (float)sample->score / (float)model.shape.scale,
                                         sample->outcome, batch->result_share);
        total += loss.value;
        if (gradient != NULL) {
            gradient[model.layout.output_bias + sample->bucket] += loss.slope;
            backward_side(&model, &sides[MOVER], loss.slope, gradient);
            backward_side(&model, &sides[OTHER], loss.slope, gradient);
        }
    }
    return total;
}

static TARGET_FAST double run_batch_fast(const struct model *model, const struct batch *batch,
                                         float *gradient)
{
    return run_batch(model, batch, gradient);
}

double gradient_add(const struct model *model, const struct batch *batch, float *gradient)
{
    return cpu_is_fast() ? run_batch_fast(model, batch, gradient)
                         : run_batch(model, batch, gradient);
}

float model_score(const struct model *model, const struct sample *sample, const uint32_t *pool)
{
    struct side_pass sides[2];
    return forward(model, sample, pool, sides) * (float)model->shape.scale;
}
