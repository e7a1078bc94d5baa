/* The line of JSON that `damoku show --json` prints, and that a simple bot is sent. */
#pragma once

#include "json/json.h"

/* Writes the position at the cursor, the fields of `more`, which it takes over, and a newline. If
 * memory runs out, `out` fails. */
void state_line_write(const struct record *record, json_t *more, struct buffer *out);
