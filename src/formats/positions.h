/* Files of one start a line, as test suites and the openings of matches come. */
#pragma once

#include "formats/reading.h"

/* EPD, whose operations become tags, or the position text of any game. */
bool positions_start(struct span text);
struct cut positions_cut(struct span text, struct cut_memory *memory);
MUST_CHECK dmk_status positions_read(struct reading *reading, struct fault *fault);

/* Gomocup's opening lists: "dx,dy, dx,dy", from the centre. */
bool openings_start(struct span text);
struct cut openings_cut(struct span text, struct cut_memory *memory);
MUST_CHECK dmk_status openings_read(struct reading *reading, struct fault *fault);
