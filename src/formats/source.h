/* Where a reader's bytes come from. */
#pragma once

#include "base/fault.h"

struct source {
    /* Stores up to `capacity` bytes, and their number in `length`, which is 0 only at the end.
     * A source that is fed in pieces gives DMK_NEEDS_INPUT instead of waiting for the next. */
    dmk_status (*read)(void *context, char *bytes, size_t capacity, size_t *length,
                       struct fault *fault);
    void *context;
};

/* Uses up `*text`, which must outlive the source. */
struct source source_of_text(struct span *text);
