/* Text in pictures. An SVG is shown in whichever font its reader has, so widths are estimates, on
 * the generous side for the fonts that we ask for. */
#pragma once

#include "base/text.h"
#include "picture/canvas.h"

#define LETTERING_FONT "Liberation Sans"
#define LETTERING_BOLD_WIDTH 1.08 /* against that of plain text */

enum { LETTERING_MAX_LINES = 3, LETTERING_LINE_BYTES = 512 };

struct lines {
    int count;
    char text[LETTERING_MAX_LINES][LETTERING_LINE_BYTES];
};

/* Adds untrusted text as printable characters that XML and PDF can hold. */
void lettering_add_clean(struct buffer *out, const char *text);

/* In multiples of the font's size. */
double lettering_width(const char *text);

/* Breaks untrusted text into clean lines of `width`, in multiples of the font's size. What does not
 * fit in `most` lines, up to LETTERING_MAX_LINES, gives way to an ellipsis. */
struct lines lettering_wrap(const char *text, double width, int most);

/* Draws a label of untrusted text on one line, cut to `width`. */
void lettering_draw(struct canvas *canvas, struct label label, double width);

/* The baseline that centres digits and capitals on `y`. */
static inline double lettering_baseline(double y, double size)
{
    return y + 0.35 * size;
}
