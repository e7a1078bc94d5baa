/* What the package's module adds to the public API, for src/c.ts. No struct crosses the border:
 * numbers and texts go in, and anything with parts comes out as JSON. */
#pragma once

#include <damoku/damoku.h>

#include "wasm/export.h"
#include "json/json.h"

/* Where every failure is reported. JavaScript reads it at once. */
dmk_error *last_error(void);

/* Reports that memory ran out. */
dmk_status no_memory(void);

/* Where a call leaves the object or the text that it has made. */
void **last_made(void);

/* Leaves `json` there as a text for `dmk_text_free`, and releases it. NULL is memory that ran out.
 */
MUST_CHECK dmk_status make_json(json_t *json);

/* An array of the moves' texts. It releases them. */
json_t *json_of_texts(dmk_moves *moves);
