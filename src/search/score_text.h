/* Scores for people. */
#pragma once

#include "core/position.h"

struct score_text {
    char text[16];
};

/* "+0.35", "#3" for a win in three moves, "#-3" for a loss. */
struct score_text score_text(int score);

/* A score of the seat to act in `position`: "White wins in 3 moves", "+0.35 for Black". */
struct message score_describe(const struct position *position, int score);
