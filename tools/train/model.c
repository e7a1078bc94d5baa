#include "train/model.h"

#include <math.h>
#include <stdlib.h>

/* Some thirty rows then add up to a sum that starts inside the clipping range. */
#define FIRST_ROW_SPREAD 0.06F
#define FIRST_HIDDEN_BIAS 0.2F
#define FIRST_OUTPUT_SPREAD 0.05F

float *model_new_vector(const struct model *model)
{
    const size_t lines = model->layout.count * sizeof(float) / NETWORK_ALIGNMENT + 1;
    float *vector = aligned_alloc(NETWORK_ALIGNMENT, lines * NETWORK_ALIGNMENT);
    if (vector != NULL) {
        memset(vector, 0, lines * NETWORK_ALIGNMENT);
    }
    return vector;
}

static float random_within(struct random *random, float spread)
{
    enum { STEPS = 1 << 20 };
    return spread * ((float)random_below(random, 2 * STEPS + 1) / STEPS - 1);
}

dmk_status model_create(struct model *model, struct network_shape shape, uint64_t seed,
                        struct fault *fault)
{
    if (!network_shape_is_valid(&shape)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "the hidden layer must be a multiple of {0}, up to {1}", as_number(HIDDEN_STEP),
                    as_number(MAX_HIDDEN));
    }
    *model = (struct model){.shape = shape, .layout = network_layout_of(&shape)};
    model->parameters = model_new_vector(model);
    if (model->parameters == NULL) {
        return fault_no_memory(fault);
    }
    struct random random = {seed};
    for (size_t i = 0; i < model->layout.hidden_bias; i++) {
        model->parameters[i] = random_within(&random, FIRST_ROW_SPREAD);
    }
    for (size_t i = model->layout.hidden_bias; i < model->layout.outputs; i++) {
        model->parameters[i] = FIRST_HIDDEN_BIAS;
    }
    for (size_t i = model->layout.outputs; i < model->layout.output_bias; i++) {
        model->parameters[i] = random_within(&random, FIRST_OUTPUT_SPREAD);
    }
    return DMK_OK;
}

static void take_rows(float *to, int to_width, const weight *from, int from_width, int rows,
                      float one)
{
    for (ptrdiff_t row = 0; row < rows; row++) {
        for (int i = 0; i < min_int(to_width, from_width); i++) {
            to[row * to_width + i] = (float)from[row * from_width + i] / one;
        }
    }
}

void model_take_weights(struct model *model, const struct network *network)
{
    const struct network_shape *shape = &model->shape;
    const struct network_layout *layout = &model->layout;
    float *parameters = model->parameters;
    const int width = network->shape.hidden;
    /* New units start silent, so that the network plays as it did. */
    memset(parameters + layout->outputs, 0,
           (layout->output_bias - layout->outputs) * sizeof(float));
    take_rows(parameters, shape->hidden, network->rows, width, shape->wired, HIDDEN_ONE);
    take_rows(parameters + layout->hidden_bias, shape->hidden, network->hidden_bias, width, 1,
              HIDDEN_ONE);
    take_rows(parameters + layout->outputs, shape->hidden, network->outputs, width,
              2 * shape->buckets, OUTPUT_ONE);
    take_rows(parameters + layout->output_bias, 1, network->output_bias, 1, shape->buckets,
              DIRECT_ONE);
    take_rows(parameters + layout->direct, 1, network->direct, 1, shape->features, DIRECT_ONE);
}

static void write_weights(const float *parameters, size_t first, size_t end, float one, int most,
                          struct buffer *out)
{
    for (size_t i = first; i < end; i++) {
        const int16_t rounded = (int16_t)clamp_int((int)lrintf(parameters[i] * one), -most, most);
        buffer_add_bytes(out, &rounded, sizeof rounded);
    }
}

void model_write(const struct model *model, struct buffer *out)
{
    const struct network_shape *shape = &model->shape;
    const struct network_layout *layout = &model->layout;
    struct network_header header = {.version = NETWORK_VERSION,
                                    .features = shape->features,
                                    .wired = shape->wired,
                                    .hidden = shape->hidden,
                                    .buckets = shape->buckets,
                                    .scale = shape->scale};
    memcpy(header.magic, NETWORK_MAGIC, sizeof header.magic);
    buffer_add_bytes(out, &header, sizeof header);
    write_weights(model->parameters, 0, layout->outputs, HIDDEN_ONE, INT16_MAX, out);
    write_weights(model->parameters, layout->outputs, layout->output_bias, OUTPUT_ONE,
                  MAX_OUTPUT_WEIGHT, out);
    write_weights(model->parameters, layout->output_bias, layout->count, DIRECT_ONE, INT16_MAX,
                  out);
}

void model_free(struct model *model)
{
    free(model->parameters);
    model->parameters = NULL;
}
