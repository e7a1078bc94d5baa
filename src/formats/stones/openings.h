/* Gomocup's opening lists: a line is "dx,dy, dx,dy", from the centre. */
#pragma once

#include "formats/reading.h"

bool openings_start(struct span text);
struct cut openings_cut(struct span text, struct cut_memory *memory);
MUST_CHECK dmk_status openings_read(struct reading *reading, struct fault *fault);
