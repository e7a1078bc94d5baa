#include "nn/features.h"

#include "nn/accumulator.h"

static void accumulate(struct accumulator *sums, const struct network *network, const int *features,
                       int count)
{
    accumulator_clear(sums, network);
    for (int i = 0; i < count; i++) {
        const struct feature_span one = {&features[i], 1};
        if (features[i] < network->shape.wired) {
            accumulator_change(sums, sums, network, one, (struct feature_span){0});
        } else {
            sums->direct += network_direct_sum(network, one);
        }
    }
}

int network_evaluate(const struct network *network, const struct features *features)
{
    struct accumulator sums[2];
    for (int side = MOVER; side <= OTHER; side++) {
        accumulate(&sums[side], network, features->active[side], features->count[side]);
    }
    return network_score(network, &sums[MOVER], &sums[OTHER], 0, features->bucket);
}

dmk_status network_check_fit(const struct network *network, const struct network_shape *wanted,
                             struct fault *fault)
{
    const struct network_shape *shape = &network->shape;
    if (shape->features != wanted->features || shape->wired != wanted->wired ||
        shape->buckets != wanted->buckets) {
        return FAIL(fault, DMK_BAD_FILE, "these weights were made for another game");
    }
    return DMK_OK;
}
