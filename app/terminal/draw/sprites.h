/* Silhouettes of pieces, in pixels. */
#pragma once

#include "base/common.h"

struct sprite {
    const char *const *rows; /* of a sheet that holds several side by side */
    int left;
    int width; /* 0 if there is no such picture */
    int height;
};

/* The picture with this code that is exactly so wide. */
struct sprite sprite_find(const char *code, int width);

struct sprite sprite_crown(void);

static inline bool sprite_covers(struct sprite sprite, int x, int y)
{
    return sprite.rows[y][sprite.left + x] == '#';
}
