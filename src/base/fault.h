/* Errors as values. A function that can fail returns a status and takes a `struct fault *` last,
 * which it fills only on failure. Callers that need no words pass NULL. */
#pragma once

#include <damoku/basics.h>

#include "base/message.h"

struct fault {
    dmk_status status;
    int64_t line; /* in a file, from 1; otherwise 0 */
    struct message cause;
};

void fault_record(struct fault *fault, dmk_status status, const char *id,
                  const struct argument *arguments);

static inline dmk_status fault_raise(struct fault *fault, dmk_status status, const char *id,
                                     const struct argument *arguments)
{
    fault_record(fault, status, id, arguments);
    return status;
}

/* return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is taken", as_text(point));
 * An argument may be the fault's own cause, to put it in context. */
#define FAIL(fault, status, ...)                                                                   \
    fault_raise((fault), (status), ID_AND_ARGUMENTS(__VA_ARGS__, END_OF_ARGUMENTS))

static inline dmk_status fault_no_memory(struct fault *fault)
{
    return FAIL(fault, DMK_NO_MEMORY, "out of memory");
}

/* Returns from the calling function unless `call` gives DMK_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const dmk_status tried_status = (call);                                                    \
        if (tried_status != DMK_OK) {                                                              \
            return tried_status;                                                                   \
        }                                                                                          \
    } while (0)
