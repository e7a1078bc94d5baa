#include <math.h>
#include <stdlib.h>

#include "support/testing.h"
#include "train/policy.h"
#include "train/trainer.h"

enum { SAMPLES = 24, PER_SIDE = 6, MOST_CHOICES = 4, MOST_PER_CHOICE = 3, MOVE_FEATURES = 40 };

typedef double loss_function(const struct model *model, const struct batch *batch, float *gradient);

/* Some features are not wired, so that both kinds are tested. */
static const struct network_shape shape = {
    .features = 20 + MOVE_FEATURES, .wired = 14, .hidden = 64, .buckets = 2, .scale = 200};

struct fixture {
    struct model model;
    struct sample samples[SAMPLES];
    uint32_t pool[SAMPLES * (2 * PER_SIDE + MOST_CHOICES * (1 + MOST_PER_CHOICE))];
    struct batch batch;
};

/* Returns where the sample's entries end. */
static uint32_t *fill_pool(uint32_t *entry, const struct sample *sample, struct random *random)
{
    for (int i = 0; i < sample->count[MOVER] + sample->count[OTHER]; i++) {
        const int feature = random_below(random, shape.features - MOVE_FEATURES);
        const int repeats = feature < shape.wired ? 0 : random_below(random, 3);
        *entry++ = (uint32_t)(feature + repeats * MAX_FEATURES);
    }
    for (int i = 0; i < sample->choices; i++) {
        const int count = 1 + random_below(random, MOST_PER_CHOICE);
        *entry++ = (uint32_t)count;
        for (int j = 0; j < count; j++) {
            *entry++ = (uint32_t)(shape.features - 1 - random_below(random, MOVE_FEATURES));
        }
    }
    return entry;
}

static void set_up(struct fixture *fixture)
{
    struct random random = {7};
    assert_ok(model_create(&fixture->model, shape, 1, NULL), NULL);
    /* Wider than a new model's, so that sums are clipped at both ends. */
    for (size_t i = 0; i < fixture->model.layout.count; i++) {
        fixture->model.parameters[i] = (float)(random_below(&random, 601) - 300) / 1000;
    }
    uint32_t *entry = fixture->pool;
    for (int i = 0; i < SAMPLES; i++) {
        fixture->samples[i] = (struct sample){.first = (uint64_t)(entry - fixture->pool),
                                              .count = {PER_SIDE, PER_SIDE - i % 2},
                                              .score = (int16_t)(random_below(&random, 800) - 400),
                                              .bucket = (uint8_t)(i % 2),
                                              .outcome = (float)(i % 3) / 2,
                                              .choices = (uint8_t)(i % (MOST_CHOICES + 1))};
        entry = fill_pool(entry, &fixture->samples[i], &random);
    }
    fixture->batch = (struct batch){fixture->samples, SAMPLES, fixture->pool, 0.3F};
}

static double loss_with(struct fixture *fixture, loss_function *loss_of, size_t parameter,
                        float change)
{
    const float original = fixture->model.parameters[parameter];
    fixture->model.parameters[parameter] = original + change;
    const double loss = loss_of(&fixture->model, &fixture->batch, NULL);
    fixture->model.parameters[parameter] = original;
    return loss;
}

/* Returns how many of the parameters have a slope worth the name. */
static int check_gradient(loss_function *loss_of)
{
    const float step = 0.0004F;
    struct fixture fixture;
    set_up(&fixture);
    float *gradient = model_new_vector(&fixture.model);
    assert_non_null(gradient);
    const double level = loss_of(&fixture.model, &fixture.batch, gradient);

    int mismatches = 0;
    int steep = 0;
    for (size_t i = 0; i < fixture.model.layout.count; i++) {
        const double rising = (loss_with(&fixture, loss_of, i, step) - level) / step;
        const double falling = (level - loss_with(&fixture, loss_of, i, -step)) / step;
        /* At the clip's corner the two sides differ, and either is right. */
        mismatches += gradient[i] < fmin(rising, falling) - 0.002 ||
                      gradient[i] > fmax(rising, falling) + 0.002;
        steep += fabsf(gradient[i]) > 0.01F;
    }
    assert_int_equal(mismatches, 0);
    free(gradient);
    model_free(&fixture.model);
    return steep;
}

static void the_gradients_match_finite_differences(void **state)
{
    (void)state;
    assert_true(check_gradient(gradient_add) > (int)network_layout_of(&shape).count / 5);
    assert_in_range(check_gradient(policy_gradient_add), MOVE_FEATURES / 2, MOVE_FEATURES);
}

static struct features features_of(const struct sample *sample, const uint32_t *pool)
{
    struct features features = {.bucket = sample->bucket};
    for (int i = 0; i < sample->count[MOVER] + sample->count[OTHER]; i++) {
        const uint32_t entry = pool[sample->first + i];
        for (int times = (int)pooled_times(entry); times > 0; times--) {
            features_add(&features, i < sample->count[MOVER] ? MOVER : OTHER,
                         (int)pooled_feature(entry));
        }
    }
    return features;
}

static void quantising_and_widening_keep_the_scores(void **state)
{
    (void)state;
    struct fixture fixture;
    set_up(&fixture);
    _Alignas(NETWORK_ALIGNMENT) char bytes[8192];
    struct buffer file = buffer_over(bytes, sizeof bytes);
    model_write(&fixture.model, &file);
    struct network network;
    assert_ok(network_read(&network, bytes, file.length, NULL), NULL);

    struct network_shape wider = shape;
    wider.hidden += HIDDEN_STEP;
    struct model continued;
    assert_ok(model_create(&continued, wider, 2, NULL), NULL);
    model_take_weights(&continued, &network);
    for (int i = 0; i < SAMPLES; i++) {
        const struct features features = features_of(&fixture.samples[i], fixture.pool);
        const float score = (float)network_evaluate(&network, &features);
        assert_true(fabsf(score - model_score(&fixture.model, &fixture.samples[i], fixture.pool)) <
                    6);
        assert_true(fabsf(score - model_score(&continued, &fixture.samples[i], fixture.pool)) < 2);
    }

    assert_int_equal(network_read(&network, bytes, file.length - 2, NULL), DMK_BAD_FILE);
    ((struct network_header *)bytes)->hidden = -HIDDEN_STEP;
    assert_int_equal(network_read(&network, bytes, file.length, NULL), DMK_BAD_FILE);
    model_free(&continued);
    model_free(&fixture.model);
}

static void ignore_epoch(const struct epoch_report *report)
{
    (void)report;
}

static void training_lowers_both_losses(void **state)
{
    (void)state;
    struct fixture fixture;
    set_up(&fixture);
    struct dataset dataset = {.training = {fixture.samples, SAMPLES, SAMPLES},
                              .pool = fixture.pool};
    const struct schedule schedule = {
        .epochs = 200, .batch_size = 8, .rate = 0.02F, .direct_boost = 1, .result_share = 0.3F};
    const double before = gradient_add(&fixture.model, &fixture.batch, NULL);
    const double order_before = policy_gradient_add(&fixture.model, &fixture.batch, NULL);
    assert_ok(train(&fixture.model, &dataset, &schedule, ignore_epoch, NULL), NULL);
    assert_true(gradient_add(&fixture.model, &fixture.batch, NULL) < before / 20);
    assert_true(policy_gradient_add(&fixture.model, &fixture.batch, NULL) < order_before / 5);
    model_free(&fixture.model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gradients_match_finite_differences),
        cmocka_unit_test(quantising_and_widening_keep_the_scores),
        cmocka_unit_test(training_lowers_both_losses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
