/* One cell of a board on the canvas. Every state has a shape as well as a colour. */
#pragma once

#include "terminal/draw/board.h"

/* In half rows: with room around a disc, and for a picture of any piece. */
enum { LEAST_FRAMED_HEIGHT = 6, LEAST_SPRITE_HEIGHT = 8 };

struct square {
    struct canvas *canvas;
    const struct board_scene *scene;
    int cell;
    struct scale scale;
    int x;
    int y; /* in half rows */
};

void square_paint_ground(const struct square *square);
void square_paint_lines(const struct square *square);
void square_paint_content(const struct square *square);
void square_paint_marks(const struct square *square);
void square_paint_cursor(const struct square *square);

/* Writes its risk, if there is one to show. */
bool square_paint_chance(const struct square *square);

static inline const struct setup *square_setup(const struct square *square)
{
    return &square->scene->view.setup;
}

static inline enum surface square_surface(const struct square *square)
{
    return square_setup(square)->game->surface;
}

static inline bool square_has_mark(const struct square *square, enum mark mark)
{
    return square->scene->view.cells[square->cell].marks & mark;
}

static inline const struct piece_type *square_piece(const struct square *square)
{
    return game_piece(square_setup(square)->game, square->scene->view.cells[square->cell].piece);
}

static inline bool square_is_in(const struct square *square, const struct cell_set *set)
{
    return cell_set_has(set, square->cell);
}

static inline int square_middle_column(const struct square *square)
{
    return square->x + (square->scale.width - 1) / 2;
}

static inline int square_middle_row(const struct square *square)
{
    return (square->y + (square->scale.height - 1) / 2) / 2;
}

/* From the square's top left corner. */
static inline void square_pixel(const struct square *square, int x, int y, enum ink ink)
{
    canvas_pixel(square->canvas, square->x + x, square->y + y, ink);
}
