#include "train/trainer.h"

#include <math.h>
#include <stdlib.h>

#include "base/cpu.h"
#include "train/policy.h"

#define MOMENTUM 0.9F
#define SIZE_MEMORY 0.999F
#define WARM_UP_STEPS 200.0F

/* Of a batch's summed gradient. Well above 0, so that a feature seen a few times moves little. */
#define LEAST_GRADIENT 0.02F

/* Numbers that fade away stop here: the denormal ones beyond are very slow. */
#define NEGLIGIBLE 1e-15F

struct optimiser {
    float *gradient;
    float *mean;
    float *square; /* the mean of the gradient's square */
    size_t steps;
    size_t total_steps;
};

struct step {
    float rate;
    float direct_rate;
    float shrink;
    float square_scale; /* makes up for a mean that started at 0 */
};

static ALWAYS_INLINE void update_range(float *restrict parameters,
                                       const struct optimiser *optimiser, size_t first, size_t end,
                                       struct step step, float most)
{
    float *restrict gradient = optimiser->gradient;
    float *restrict mean = optimiser->mean;
    float *restrict square = optimiser->square;
    for (size_t i = first; i < end; i++) {
        const float slope = gradient[i] + NEGLIGIBLE;
        gradient[i] = 0;
        mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slope;
        square[i] = SIZE_MEMORY * square[i] + (1 - SIZE_MEMORY) * slope * slope;
        const float size = sqrtf(square[i] * step.square_scale) + LEAST_GRADIENT;
        const float moved = parameters[i] * step.shrink - step.rate * mean[i] / size;
        const float floored = moved > -most ? moved : -most;
        parameters[i] = floored < most ? floored : most;
    }
}

static ALWAYS_INLINE void update(struct model *model, const struct optimiser *optimiser,
                                 struct step step)
{
    const struct network_layout *layout = &model->layout;
    const size_t first_unwired = layout->direct + (size_t)model->shape.wired;
    update_range(model->parameters, optimiser, 0, layout->outputs, step, MOST_ROW_WEIGHT);
    update_range(model->parameters, optimiser, layout->outputs, layout->output_bias, step,
                 MOST_OUTPUT_WEIGHT);
    update_range(model->parameters, optimiser, first_unwired, layout->count, step,
                 MOST_DIRECT_WEIGHT);
    /* The direct weights of wired features hold the material, which is large for good reason. If
     * they learn too slowly the hidden layer takes it over, and forgets it in rare positions. */
    step.shrink = 1;
    step.rate = step.direct_rate;
    update_range(model->parameters, optimiser, layout->output_bias, first_unwired, step,
                 MOST_DIRECT_WEIGHT);
}

static TARGET_FAST void update_fast(struct model *model, const struct optimiser *optimiser,
                                    struct step step)
{
    update(model, optimiser, step);
}

static void take_step(struct model *model, struct optimiser *optimiser,
                      const struct schedule *schedule)
{
    const float steps = (float)++optimiser->steps;
    const float left = 1 - (steps - 1) / (float)optimiser->total_steps;
    const float rate = schedule->rate * left * fminf(steps / WARM_UP_STEPS, 1);
    const struct step step = {.rate = rate,
                              .direct_rate = rate * schedule->direct_boost,
                              .shrink = 1 - rate * schedule->decay,
                              .square_scale = 1 / (1 - powf(SIZE_MEMORY, steps))};
    if (cpu_is_fast()) {
        update_fast(model, optimiser, step);
    } else {
        update(model, optimiser, step);
    }
}

static void shuffle(struct sample_list *list, struct random *random)
{
    for (size_t count = list->count; count > 1; count--) {
        const size_t other = random_next(random) % count;
        const struct sample moved = list->samples[count - 1];
        list->samples[count - 1] = list->samples[other];
        list->samples[other] = moved;
    }
}

static void measure_held_out(const struct model *model, const struct dataset *dataset,
                             const struct schedule *schedule, struct epoch_report *report)
{
    const struct batch all = {dataset->held_out.samples, dataset->held_out.count, dataset->pool,
                              schedule->result_share};
    if (all.count > 0) {
        report->held_out = gradient_add(model, &all, NULL) / (double)all.count;
        report->held_out_order = policy_gradient_add(model, &all, NULL) / (double)all.count;
    }
}

static double run_epoch(struct model *model, const struct dataset *dataset,
                        struct optimiser *optimiser, const struct schedule *schedule)
{
    const struct sample_list *list = &dataset->training;
    const size_t size = (size_t)schedule->batch_size;
    double total = 0;
    for (size_t first = 0; first < list->count; first += size) {
        const struct batch batch = {list->samples + first, min_size(size, list->count - first),
                                    dataset->pool, schedule->result_share};
        total += gradient_add(model, &batch, optimiser->gradient);
        policy_gradient_add(model, &batch, optimiser->gradient);
        take_step(model, optimiser, schedule);
    }
    return total / (double)list->count;
}

dmk_status train(struct model *model, struct dataset *dataset, const struct schedule *schedule,
                 void (*on_epoch)(const struct epoch_report *report), struct fault *fault)
{
    if (dataset->training.count == 0) {
        return FAIL(fault, DMK_BAD_FILE, "there are no positions to train on");
    }
    const size_t batches = (dataset->training.count - 1) / (size_t)schedule->batch_size + 1;
    struct optimiser optimiser = {.gradient = model_new_vector(model),
                                  .mean = model_new_vector(model),
                                  .square = model_new_vector(model),
                                  .total_steps = batches * (size_t)schedule->epochs};
    const bool ready = optimiser.gradient && optimiser.mean && optimiser.square;
    struct random random = {schedule->seed};
    for (int epoch = 0; ready && epoch <= schedule->epochs; epoch++) {
        struct epoch_report report = {.epoch = epoch};
        if (epoch > 0) {
            shuffle(&dataset->training, &random);
            report.training = run_epoch(model, dataset, &optimiser, schedule);
        }
        measure_held_out(model, dataset, schedule, &report);
        on_epoch(&report);
    }
    free(optimiser.gradient);
    free(optimiser.mean);
    free(optimiser.square);
    return ready ? DMK_OK : fault_no_memory(fault);
}
