/* The choice of a font. The program asks the system, in installed_fonts.c. A browser has nobody to
 * ask, so app/wasm/pictures_fonts.c carries its own. */
#pragma once

#include <cairo.h>

#include "base/fault.h"

/* cairo does not fall back from one font to another, so we choose for each character. Returns
 * whether the chosen font has it. */
bool font_select(cairo_t *cairo, int32_t character, bool bold);

/* Fails, and says what can be done about a Chinese character that no font has. */
MUST_CHECK dmk_status font_refuse(const char *character, struct fault *fault);

/* It follows cairo's own release of its caches. */
void font_release_caches(void);
