/* Finds the name that a mistyped one was meant to be. */
#pragma once

#include "base/text.h"

/* Start with only `typed` set, offer every name, then read `best`. */
struct suggestion {
    struct span typed;
    const char *best; /* NULL while nothing is close */
    int distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);
