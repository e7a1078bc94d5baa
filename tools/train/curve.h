/* Fits the coach's curve from a score to winning chances to the results of self-play games. */
#pragma once

#include "core/game.h"

enum { CURVE_BIN_WIDTH = 10, CURVE_BINS = 200 };

/* Positions by the size of their score. Set `game`, and zero the rest. */
struct curve_data {
    const struct game *game;
    int64_t games;
    struct {
        int64_t positions;
        int64_t scores; /* these two are sums, for the side that leads */
        int64_t points;
    } bins[CURVE_BINS];
};

/* Adds one line, as selfplay.h describes it. */
MUST_CHECK dmk_status curve_add_game(struct curve_data *data, struct span line,
                                     struct fault *fault);

/* The scale under which the results are likeliest, or 0 if the scores say nothing about them. */
int curve_fit(const struct curve_data *data);
