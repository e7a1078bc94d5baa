/* A board of each game a few moves in, for its picture. */
#pragma once

#include "core/view.h"

/* They are in the order of the catalogue. The caller frees them. */
MUST_CHECK dmk_status samples_make(struct view **made, struct fault *fault);
