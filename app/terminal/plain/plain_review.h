/* A review in the plain mode: it waits, tells how far it is, and prints the report. */
#pragma once

#include "terminal/play/play.h"

/* A person who types can cancel it with Enter. A request to quit ends it too. */
MUST_CHECK dmk_status plain_review(const struct play *play, const struct review_request *request,
                                   bool is_interactive, struct fault *fault);
