#include "nn/network.h"

#include <stdlib.h>

_Static_assert(sizeof(struct network_header) == NETWORK_ALIGNMENT, "the rows start aligned");
_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "weights are used as they are stored");
_Static_assert((int64_t)MAX_HIDDEN *HIDDEN_ONE *HIDDEN_ONE *MAX_OUTPUT_WEIGHT <= INT32_MAX,
               "one side's share of the output fits 32 bits");

enum { MAX_SCALE = 2000 };

struct network_layout network_layout_of(const struct network_shape *shape)
{
    const size_t hidden = (size_t)shape->hidden;
    struct network_layout layout;
    layout.hidden_bias = (size_t)shape->wired * hidden;
    layout.outputs = layout.hidden_bias + hidden;
    layout.output_bias = layout.outputs + (size_t)shape->buckets * 2 * hidden;
    layout.direct = layout.output_bias + (size_t)shape->buckets;
    layout.count = layout.direct + (size_t)shape->features;
    return layout;
}

static bool is_within(int value, int least, int most)
{
    return value >= least && value <= most;
}

bool network_shape_is_valid(const struct network_shape *shape)
{
    return is_within(shape->features, 1, MAX_FEATURES) &&
           is_within(shape->wired, 0, shape->features) && is_within(shape->hidden, 0, MAX_HIDDEN) &&
           shape->hidden % HIDDEN_STEP == 0 && is_within(shape->buckets, 1, MAX_BUCKETS) &&
           is_within(shape->scale, 1, MAX_SCALE);
}

dmk_status network_read(struct network *network, const void *bytes, size_t size,
                        struct fault *fault)
{
    const struct network_header *header = bytes;
    if (size < sizeof *header || memcmp(header->magic, NETWORK_MAGIC, sizeof header->magic) != 0) {
        return FAIL(fault, DMK_BAD_FILE, "this is not a file of weights");
    }
    if (header->version != NETWORK_VERSION) {
        return FAIL(fault, DMK_UNSUPPORTED, "these weights are of version {0}, not {1}",
                    as_number(header->version), as_number(NETWORK_VERSION));
    }
    const struct network_shape shape = {header->features, header->wired, header->hidden,
                                        header->buckets, header->scale};
    if (!network_shape_is_valid(&shape)) {
        return FAIL(fault, DMK_BAD_FILE, "the weights describe no possible network");
    }
    const struct network_layout layout = network_layout_of(&shape);
    if (size - sizeof *header != layout.count * sizeof(weight)) {
        return FAIL(fault, DMK_BAD_FILE, "the file of weights has the wrong length");
    }
    const weight *weights = (const weight *)(header + 1);
    for (size_t i = layout.outputs; i < layout.output_bias; i++) {
        if (abs(weights[i]) > MAX_OUTPUT_WEIGHT) {
            return FAIL(fault, DMK_BAD_FILE, "an output weight is out of range");
        }
    }
    *network = (struct network){.shape = shape,
                                .rows = weights,
                                .hidden_bias = weights + layout.hidden_bias,
                                .outputs = weights + layout.outputs,
                                .output_bias = weights + layout.output_bias,
                                .direct = weights + layout.direct};
    return DMK_OK;
}
