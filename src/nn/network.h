/* A small quantised network, the same for every game.
 *
 * A position is a set of features as each side sees it. A feature has a direct weight and, if it is
 * one of the first `wired` ones, a row of the hidden layer too. A side's sums of these make its
 * accumulator, which a move changes by a few rows. The score is
 *
 *     the mover's direct sum - the other's + output(clip(mover's hidden)^2, clip(other's)^2)
 *
 * with the output weights of the position's bucket. With no hidden layer it is a pattern table. */
#pragma once

#include "base/fault.h"

enum {
    HIDDEN_STEP = 32, /* the hidden layer's width is a multiple of this */
    MAX_HIDDEN = 256,
    MAX_FEATURES = 1 << 20,
    MAX_BUCKETS = 64,

    /* What 1.0 becomes. A clipped sum times an output weight fits 16 bits, and a side's total of
     * such products times the sum again fits 32. */
    HIDDEN_ONE = 255,
    OUTPUT_ONE = 128,
    MAX_OUTPUT_WEIGHT = 127,
    DIRECT_ONE = 1024
};

struct network_shape {
    int features;
    int wired;
    int hidden;
    int buckets;
    int scale; /* the score for an output of 1.0, at which a side wins 73% of the points */
};

typedef int16_t MAY_ALIAS weight;

/* It points into the bytes of a weights file. */
struct network {
    struct network_shape shape;
    const weight *rows;        /* [wired][hidden] */
    const weight *hidden_bias; /* [hidden] */
    const weight *outputs;     /* [buckets][mover, other][hidden] */
    const weight *output_bias; /* [buckets], in DIRECT_ONE */
    const weight *direct;      /* [features] */
};

/* A weights file is this header, then the five arrays in order, all little-endian. */
struct MAY_ALIAS network_header {
    char magic[8];
    int32_t version;
    int32_t features;
    int32_t wired;
    int32_t hidden;
    int32_t buckets;
    int32_t scale;
    char reserved[32]; /* zeros, up to a cache line */
};

#define NETWORK_MAGIC "DAMOKUNN"
enum { NETWORK_VERSION = 1, NETWORK_ALIGNMENT = 64 };

/* Where each array starts among the weights, and their count. */
struct network_layout {
    size_t hidden_bias;
    size_t outputs;
    size_t output_bias;
    size_t direct;
    size_t count;
};

struct network_layout network_layout_of(const struct network_shape *shape);
bool network_shape_is_valid(const struct network_shape *shape);

/* `bytes` are aligned to NETWORK_ALIGNMENT, and must outlast the network. */
MUST_CHECK dmk_status network_read(struct network *network, const void *bytes, size_t size,
                                   struct fault *fault);
