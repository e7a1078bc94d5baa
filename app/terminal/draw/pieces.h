/* How pieces look, by the code that names their picture. */
#pragma once

#include "terminal/draw/square.h"

/* A piece as one character, on a board. */
struct piece_look {
    char text[8];
    struct style style;
};

struct piece_look piece_look(const struct canvas *canvas, const struct game *game,
                             const struct piece_type *piece);

/* Paints it in pixels, unless there is no picture of it at this size. */
bool piece_paint_picture(const struct square *square, const struct piece_type *piece);

/* A small dot in the middle of a large square. */
void piece_paint_dot(const struct square *square, enum ink ink);

/* Whether the tile under it is still closed. */
bool piece_hides_tile(const struct piece_type *piece);
