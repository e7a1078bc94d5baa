/* Files of one start a line, as test suites and the openings of matches come. */
#pragma once

#include "formats/reading.h"

/* EPD, whose operations become tags, or the position text of any game. */
bool positions_start(struct span text);
struct cut positions_cut(struct span text, struct cut_memory *memory);
MUST_CHECK dmk_status positions_read(struct reading *reading, struct fault *fault);

/* Cuts off a line, which `starts` like a game or not. A damaged line may not vanish. So every line
 * but a remark must be a game, except in a heading, which has few of the signs that the data is
 * full of. */
struct cut cut_line(struct span text, const struct cut_memory *memory, bool starts);
