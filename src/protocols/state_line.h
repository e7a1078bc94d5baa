/* The line of JSON that `damoku show --json` prints, and that a simple bot is sent. */
#pragma once

#include "protocols/json.h"

/* Writes the position at the cursor, `more` fields, which it takes over, and a newline. If memory
 * runs out, `out` fails. */
void state_line_write(const struct record *record, const struct json_field *more, int more_count,
                      struct buffer *out);
