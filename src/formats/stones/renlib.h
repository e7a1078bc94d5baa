/* RenLib's .lib files: one tree of renju moves, two bytes a node, in pre-order. */
#pragma once

#include "formats/reading.h"

bool renlib_starts(struct span bytes);
struct cut renlib_cut(struct span bytes, struct cut_memory *memory);
MUST_CHECK dmk_status renlib_read(struct reading *reading, struct fault *fault);
