/* The coach's findings as JSON, the same for scripts and the browser. As in json.h, NULL stands for
 * memory that ran out. */
#pragma once

#include "base/language.h"
#include "coach/explanation.h"
#include "coach/review.h"
#include "protocols/json.h"
#include "store/drill_progress.h"

/* `kind`, `text`, and what to draw. */
json_t *json_of_explanation(const struct explanation *explanation, const struct language *language);

/* `accuracy`, `turning_point`, `chances` and `moves`. */
json_t *json_of_review(const struct review *review, const struct language *language);

json_t *json_of_drill_tally(const struct drill_tally *tally);
