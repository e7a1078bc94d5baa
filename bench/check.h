/* A benchmark has nothing to recover for, so a fault ends it. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "base/fault.h"
#include "base/language.h"

static inline void check(dmk_status status, const struct fault *fault)
{
    if (status != DMK_OK) {
        (void)fprintf(stderr, "%s\n", message_words(&fault->cause, NULL).text);
        exit(EXIT_FAILURE);
    }
}
