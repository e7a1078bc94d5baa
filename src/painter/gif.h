/* A picture's pages as an animated GIF. */
#pragma once

#include "base/fault.h"
#include "picture/canvas.h"

enum { GIF_MIN_DELAY_MS = 20, GIF_MAX_DELAY_MS = 60000, GIF_MAX_FRAMES = 2000 };

/* It loops, and rests for longer on the last frame. */
MUST_CHECK dmk_status gif_encode(const struct picture *picture, int pixels, int delay_ms,
                                 struct buffer *out, struct fault *fault);
