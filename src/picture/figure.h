/* The drawings behind the artwork. A figure is a stack of layers in a square of 100 units, lit from
 * the top left. It names tones rather than colours, so that one drawing serves both sides. */
#pragma once

#include "picture/canvas.h"

enum tone {
    TONE_NONE,
    TONE_OUTLINE,
    TONE_BODY,
    TONE_SHADE,  /* the side of the body that faces away from the light */
    TONE_GLINT,  /* where the light strikes it */
    TONE_TRIM,   /* collars, finials and the mane */
    TONE_DETAIL, /* an eye, a window */
    TONE_CREASE, /* a line within the body */
    TONE_GROOVE, /* a fainter one */
    TONE_RIM,    /* the edge of a disc */
    TONE_GOLD,
    TONE_COUNT
};

struct layer {
    struct shape shape;
    enum tone fill;
    enum tone stroke;
    double width;
    const char *shade; /* a path to shade between the fill and the stroke, or NULL */
};

struct figure {
    const struct layer *layers;
    int count;
};

/* Shapes. */
#define PATH(data) .shape = {.kind = SHAPE_PATH, .path = (data)}
#define BOX(x, y, width, height, corner)                                                           \
    .shape = {.kind = SHAPE_BOX, .box = {x, y, width, height}, .radius = (corner)}
#define ELLIPSE(x, y, across, down)                                                                \
    .shape = {.kind = SHAPE_ELLIPSE,                                                               \
              .box = {(x) - (across), (y) - (down), 2 * (across), 2 * (down)}}
#define CIRCLE(x, y, radius) ELLIPSE(x, y, radius, radius)

/* Ways to paint them. */
#define FLAT(tone) .fill = (tone)
#define STROKE(tone, thickness) .stroke = (tone), .width = (thickness)
#define OUTLINED(tone) FLAT(tone), STROKE(TONE_OUTLINE, 3)
#define SHADED(path) OUTLINED(TONE_BODY), .shade = (path)
#define LINE(tone) STROKE(tone, 2.4)

#define FIGURE(layers)                                                                             \
    {                                                                                              \
        (layers), COUNT_OF(layers)                                                                 \
    }

extern const struct figure figure_king, figure_queen, figure_rook, figure_bishop, figure_knight,
    figure_pawn;
extern const struct figure figure_man, figure_crowned, figure_stone, figure_cross, figure_nought;
extern const struct figure figure_covered, figure_flag, figure_mine;
extern const struct figure figure_digits[8]; /* from 1 */
