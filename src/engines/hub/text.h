/* The words of Hub 2, both ways, for every variant of draughts.
 *
 * Writers add a whole line with its newline. Readers take what follows the line's first word. */
#pragma once

#include "engines/move_format.h"
#include "engines/progress.h"

/* A capture is from, to, then the captured squares in any order: 28x19x23. */
extern const struct move_format hub_move_format;

/* The value of the parameter "variant": Scan's name for the game, or else ours. */
const char *hub_variant_name(const struct game *game);

/* The value that `text` gives this name, or an empty one. */
struct span hub_value(struct span text, const char *name);

/* Adds ` name=value`, in quotes where they are needed. A value cannot hold a quote, which becomes
 * an apostrophe. */
void hub_write_pair(const char *name, struct span value, struct buffer *out);

/* "pos pos=... moves=...", up to the cursor. */
void hub_write_position(const struct record *record, struct buffer *out);

/* Starts the zeroed or used `record` anew. After a failure it is fit only for reuse. */
MUST_CHECK dmk_status hub_read_position(struct record *record, const struct game *game,
                                        struct span text, struct fault *fault);

/* Hub adds the increment before a move, and our clocks add it after. These two convert. Reading
 * changes only the limits that the line names. */
void hub_write_level(const struct limits *limits, struct buffer *out);
void hub_read_level(struct span text, struct limits *limits);

/* The "info" line for the report's best line. */
void hub_write_info(const struct position *position, const struct report *report,
                    struct buffer *out);
struct progress hub_read_info(struct span text);
