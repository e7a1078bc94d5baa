/* A few colours that stand for many, as a GIF needs. Colours are 0xRRGGBB. */
#pragma once

#include "base/common.h"

enum { PALETTE_SIZE = 255 }; /* a GIF keeps one more for "unchanged" */

struct shade {
    uint32_t colour;
    uint32_t count;    /* of pixels */
    uint32_t distance; /* from the palette's colour that stands for it, squared */
    uint8_t index;     /* of that colour */
};

/* Zeroed, it is empty. Count every pixel, choose, and then look each one up. */
struct palette {
    struct shade *shades;
    size_t shade_count;
    size_t capacity;
    uint32_t colours[PALETTE_SIZE];
    int size;
};

void palette_free(struct palette *palette);

/* Forgets its colours, but keeps the memory. */
void palette_clear(struct palette *palette);

/* False if memory runs out. */
MUST_CHECK bool palette_count(struct palette *palette, uint32_t colour);

void palette_choose(struct palette *palette);

/* The index in `colours` for a colour that was counted. */
uint8_t palette_index(const struct palette *palette, uint32_t colour);
