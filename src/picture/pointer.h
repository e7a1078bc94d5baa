/* What a teacher draws on a board: rings and arrows. */
#pragma once

#include "core/steps.h"

enum { MAX_POINTERS = 256 };

enum pen { PEN_GREEN, PEN_RED, PEN_BLUE, PEN_YELLOW, PEN_COUNT };

/* A ring around a route of one cell, or an arrow along a longer one. Every step is a cell, and
 * differs from the one before. */
struct pointer {
    struct route route;
    enum pen pen;
};

/* Zeroed, it is empty. */
struct pointers {
    int count;
    struct pointer items[MAX_POINTERS];
};

/* Each reads a list parted by commas, after an optional colour. A failure adds nothing. */

/* "e4", "red:e4,d5", "28". */
MUST_CHECK dmk_status pointers_read_rings(struct pointers *pointers, const struct setup *setup,
                                          struct span text, struct fault *fault);

/* "e2e4", "blue:g1-f3,b1-c3", "28x19x10". */
MUST_CHECK dmk_status pointers_read_arrows(struct pointers *pointers, const struct setup *setup,
                                           struct span text, struct fault *fault);
