/* A request's use of the coach's engine, within the limit on searches. */
#pragma once

#include "coach/crew.h"
#include "server/exchange.h"

/* It must not move. */
struct consultation {
    struct site *site;
    struct crew crew;
    const struct analyst *analyst;
};

/* End it only if this succeeds. */
MUST_CHECK dmk_status consultation_begin(struct consultation *consultation, struct site *site,
                                         struct fault *fault);
void consultation_end(struct consultation *consultation);
