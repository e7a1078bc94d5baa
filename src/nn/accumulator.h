/* Running a network. These are inlined into each search, so that a TARGET_FAST one gets AVX2 and
 * any other what its target has. Integer arithmetic gives both the same numbers. */
#pragma once

#include <stdalign.h>

#include "nn/network.h"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

/* Unsigned, so that a sum that overflows on an absurd set-up wraps, and comes back. */
typedef uint16_t lanes __attribute__((vector_size(32), may_alias));

enum { LANE_COUNT = 16 };

struct MAY_ALIAS hidden_step {
    lanes low;
    lanes high;
};

_Static_assert(sizeof(struct hidden_step) == HIDDEN_STEP * sizeof(weight), "two vectors a step");

/* One side's view of a position. */
struct accumulator {
    alignas(NETWORK_ALIGNMENT) weight hidden[MAX_HIDDEN];
    int32_t direct;
};

struct feature_span {
    const int *features;
    int count;
};

/* A feature's weights, from the hidden unit `at` on. */
static ALWAYS_INLINE const struct hidden_step *row_step(const struct network *network, int feature,
                                                        size_t at)
{
    return (const struct hidden_step *)(network->rows + (ptrdiff_t)feature * network->shape.hidden +
                                        at);
}

/* The sum of the direct weights, of features that need not be wired. */
static ALWAYS_INLINE int32_t network_direct_sum(const struct network *network,
                                                struct feature_span span)
{
    int32_t sum = 0;
    for (int i = 0; i < span.count; i++) {
        sum += network->direct[span.features[i]];
    }
    return sum;
}

/* The accumulator of no features. */
static ALWAYS_INLINE void accumulator_clear(struct accumulator *accumulator,
                                            const struct network *network)
{
    memcpy(accumulator->hidden, network->hidden_bias,
           (size_t)network->shape.hidden * sizeof(weight));
    accumulator->direct = 0;
}

/* Makes `after`, which may be `before`, by adding and removing wired features. With counts that are
 * constants, it is a single pass with no inner loop. */
static ALWAYS_INLINE void accumulator_change(struct accumulator *after,
                                             const struct accumulator *before,
                                             const struct network *network,
                                             struct feature_span added, struct feature_span removed)
{
    const struct network local = *network; /* stores to the sums cannot change a copy */
    for (size_t at = 0; at < (size_t)local.shape.hidden; at += HIDDEN_STEP) {
        const struct hidden_step *from = (const struct hidden_step *)(before->hidden + at);
        lanes low = from->low;
        lanes high = from->high;
        for (int i = 0; i < added.count; i++) {
            low += row_step(&local, added.features[i], at)->low;
            high += row_step(&local, added.features[i], at)->high;
        }
        for (int i = 0; i < removed.count; i++) {
            low -= row_step(&local, removed.features[i], at)->low;
            high -= row_step(&local, removed.features[i], at)->high;
        }
        struct hidden_step *to = (struct hidden_step *)(after->hidden + at);
        to->low = low;
        to->high = high;
    }
    after->direct =
        before->direct + network_direct_sum(&local, added) - network_direct_sum(&local, removed);
}

/* Multiplying by the weight before squaring keeps to 16 bits, which compilers turn into one
 * multiply-and-add of pairs. For WebAssembly it has to be asked for. */
static ALWAYS_INLINE int32_t weigh_hidden(const weight *hidden, const weight *outputs, int count)
{
#ifdef __wasm_simd128__
    _Static_assert(HIDDEN_ONE == UINT8_MAX, "narrowing to bytes is the clip");
    v128_t sums = wasm_i32x4_splat(0);
    for (const weight *end = hidden + count; hidden < end;) {
#pragma unroll
        for (int i = 0; i < HIDDEN_STEP; i += 16, hidden += 16, outputs += 16) {
            const v128_t bytes =
                wasm_u8x16_narrow_i16x8(wasm_v128_load(hidden), wasm_v128_load(hidden + 8));
            const v128_t low = wasm_u16x8_extend_low_u8x16(bytes);
            const v128_t high = wasm_u16x8_extend_high_u8x16(bytes);
            sums += wasm_i32x4_dot_i16x8(wasm_i16x8_mul(low, wasm_v128_load(outputs)), low) +
                    wasm_i32x4_dot_i16x8(wasm_i16x8_mul(high, wasm_v128_load(outputs + 8)), high);
        }
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
#else
    int32_t sum = 0;
    for (int i = 0; i < (count & -HIDDEN_STEP); i++) {
        const int16_t positive = (int16_t)(hidden[i] > 0 ? hidden[i] : 0);
        const int16_t clipped = (int16_t)(positive < HIDDEN_ONE ? positive : HIDDEN_ONE);
        sum += (int16_t)(clipped * outputs[i]) * clipped;
    }
    return sum;
#endif
}

/* The score for the mover. `unwired` is the mover's direct sum, less the other's, of the features
 * that are in neither accumulator. */
static ALWAYS_INLINE int network_score(const struct network *network,
                                       const struct accumulator *mover,
                                       const struct accumulator *other, int32_t unwired, int bucket)
{
    const int64_t one = (int64_t)HIDDEN_ONE * HIDDEN_ONE * OUTPUT_ONE;
    const int hidden = network->shape.hidden;
    const weight *outputs = network->outputs + (ptrdiff_t)bucket * 2 * hidden;
    const int64_t layer = (int64_t)weigh_hidden(mover->hidden, outputs, hidden) +
                          weigh_hidden(other->hidden, outputs + hidden, hidden);
    const int64_t direct =
        (int64_t)mover->direct - other->direct + unwired + network->output_bias[bucket];
    return (int)((layer * DIRECT_ONE / one + direct) * network->shape.scale / DIRECT_ONE);
}
