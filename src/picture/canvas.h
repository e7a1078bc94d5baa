/* What pictures are drawn on. A picture is laid out once, against this interface, and each file
 * format supplies a canvas. Drawing cannot fail: a canvas remembers a failure until its end. */
#pragma once

#include "base/fault.h"

struct artwork;

/* 0xRRGGBBAA. Zero paints nothing. */
typedef uint32_t rgba;

/* x runs to the right, and y down. */
enum { MIN_PICTURE_PIXELS = 32, MAX_PICTURE_PIXELS = 8192 };

struct point {
    double x;
    double y;
};

struct box {
    double x;
    double y;
    double width;
    double height;
};

enum shape_kind { SHAPE_PATH, SHAPE_BOX, SHAPE_ELLIPSE };

struct shape {
    enum shape_kind kind;
    const char *path; /* see path.h */
    struct box box;   /* a box, or the bounds of an ellipse */
    double radius;    /* of a box's corners */
};

/* Strokes have round joins, and round ends unless they are flat. */
struct paint {
    rgba fill;
    rgba stroke;
    double width;
    bool flat_ends;
};

enum anchor { ANCHOR_START, ANCHOR_MIDDLE };

struct label {
    const char *text; /* printable UTF-8: see lettering.h */
    struct point at;  /* on the baseline */
    enum anchor anchor;
    double size;
    bool bold;
    rgba colour;
};

struct canvas {
    void (*shape)(struct canvas *canvas, const struct shape *shape, struct paint paint);
    void (*label)(struct canvas *canvas, const struct label *label);

    /* Draws a piece at the origin. A format that cannot reuse a drawing has `artwork_draw` here. */
    void (*piece)(struct canvas *canvas, const struct artwork *artwork);

    /* Moves the origin and scales what is drawn, until the matching `leave`. */
    void (*enter)(struct canvas *canvas, struct point origin, double scale);
    void (*leave)(struct canvas *canvas);
};

/* Something to draw: pages of one size, which an animation shows in turn. It borrows its subject.
 */
struct picture {
    double width; /* in the units that it draws in */
    double height;
    bool in_points; /* those units are 1/72 inch, so it has a size on paper */
    int pixels;     /* a width that suits it */
    int page_count;
    const char *title; /* any text, or "" */
    const void *subject;
    void (*draw)(const void *subject, int page, struct canvas *canvas);
};

/* Refuses a width outside MIN_PICTURE_PIXELS to MAX_PICTURE_PIXELS. */
MUST_CHECK dmk_status picture_check_pixels(int pixels, struct fault *fault);

/* The height in pixels that goes with a width. */
int picture_height_at(const struct picture *picture, int pixels);

void canvas_fill_box(struct canvas *canvas, struct box box, rgba colour);
void canvas_circle(struct canvas *canvas, struct point centre, double radius, struct paint paint);
void canvas_path(struct canvas *canvas, const char *path, struct paint paint);

static inline int rgba_alpha(rgba colour)
{
    return (int)(colour & 0xFF);
}

static inline uint32_t rgba_rgb(rgba colour)
{
    return colour >> 8;
}
