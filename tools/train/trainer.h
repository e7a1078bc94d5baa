/* Fits a model to a dataset with AdamW, at a rate that falls to nothing over the run. */
#pragma once

#include "train/gradient.h"

struct schedule {
    int epochs;
    int batch_size;
    float rate;
    float decay;        /* of the weights, in each step, as a share of the rate */
    float direct_boost; /* a factor on the rate, for the direct weights of wired features */
    float result_share;
    uint64_t seed;
};

/* Mean losses. */
struct epoch_report {
    int epoch; /* 0 before any training */
    double training;
    double held_out;       /* 0 if no game is held out */
    double held_out_order; /* of the move order; 0 if the game learns none */
};

/* It shuffles the dataset. */
MUST_CHECK dmk_status train(struct model *model, struct dataset *dataset,
                            const struct schedule *schedule,
                            void (*on_epoch)(const struct epoch_report *report),
                            struct fault *fault);
