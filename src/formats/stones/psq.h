/* The games of Piskvork and Gomocup: a heading, a point and its thinking time a line, then perhaps
 * Black's and White's names, an error code, and a result with the league. */
#pragma once

#include "formats/reading.h"
#include "formats/writing.h"

bool psq_starts(struct span text);
struct cut psq_cut(struct span text, struct cut_memory *memory);
MUST_CHECK dmk_status psq_read(struct reading *reading, struct fault *fault);
MUST_CHECK dmk_status psq_write(struct writing *writing, struct fault *fault);
