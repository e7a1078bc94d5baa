/* A review as text for people. */
#pragma once

#include "cli/call.h"
#include "coach/review.h"

/* `id` is the game's in the library, or 0. The record's cursor is at its end. */
MUST_CHECK dmk_status review_report_print(const struct call *call, const struct record *record,
                                          int64_t id, const struct review *review,
                                          struct fault *fault);
