/* Pictures as SVG. It uses presentation attributes alone, with no styles and no scripts, so it
 * suits a page with a strict content security policy. Check `out->failed` afterwards. */
#pragma once

#include "base/buffer.h"
#include "picture/canvas.h"

/* The first page, `pixels` wide. */
void svg_write_picture(const struct picture *picture, int pixels, struct buffer *out);

/* Every piece as a <symbol> whose id is its `artwork_name`. */
void svg_write_sprite(struct buffer *out);
