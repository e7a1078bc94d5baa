/* The canvas that draws with cairo, for PNG, PDF and GIF. */
#pragma once

#include <cairo.h>

#include "base/fault.h"
#include "picture/canvas.h"

enum { MAX_PICTURE_AREA = 40 * 1000 * 1000 };

/* Draws a page onto `surface`, `width` of the surface's units wide. */
MUST_CHECK dmk_status painter_draw(const struct picture *picture, int page,
                                   cairo_surface_t *surface, double width, struct fault *fault);

/* Makes an opaque image to hold the picture. The caller destroys it, if this succeeds. */
MUST_CHECK dmk_status painter_create_image(const struct picture *picture, int pixels,
                                           cairo_surface_t **image, struct fault *fault);

/* Turns one of cairo's statuses into ours. */
MUST_CHECK dmk_status painter_check(cairo_status_t status, struct fault *fault);

/* Frees the caches of cairo and of the fonts. No thread may be drawing. */
void painter_release_caches(void);
