/* The board of a diagram, with its coordinates: the parts that diagrams and worksheets share. */
#pragma once

#include "picture/artwork.h"
#include "picture/diagram.h"

enum { CELL = ARTWORK_SIZE, HALF_CELL = CELL / 2 };

#define PAPER_COLOUR 0xFFFFFFFF
#define TEXT_COLOUR 0x23252DFF
#define FAINT_TEXT_COLOUR 0x666A73FF

struct theme {
    rgba light;
    rgba dark;
    rgba wood; /* under the lines of a board of points */
    rgba line; /* between plain squares */
    rgba square_number;
    rgba last_move;
};

extern const struct theme diagram_board_screen_theme;
extern const struct theme diagram_board_print_theme; /* it saves ink */

struct board {
    const struct diagram *diagram;
    const struct setup *setup;
    const struct theme *theme;

    /* An eighth of the longer side. Margins and text follow it rather than the cell, so that they
     * look the same on a board of three rows as on one of nineteen. */
    double unit;
    double margin;
    double width; /* with the margins */
    double height;
};

struct board diagram_board_of(const struct diagram *diagram, const struct theme *theme);

/* Draws it from the origin, which is the top left of its margin. */
void diagram_board_draw(const struct board *board, struct canvas *canvas);

/* The layers of `diagram_board_draw`, whose origin is the top left of the cells. */
void diagram_board_draw_surface(const struct board *board, struct canvas *canvas);
void diagram_board_draw_coordinates(const struct board *board, struct canvas *canvas);
void diagram_board_draw_pointers(const struct board *board, struct canvas *canvas);

static inline struct point board_centre(const struct board *board, int cell)
{
    const int shown =
        board->diagram->style.flipped ? setup_cell_count(board->setup) - 1 - cell : cell;
    const int row = shown / board->setup->columns;
    const int column = shown % board->setup->columns;
    return (struct point){column * CELL + HALF_CELL, row * CELL + HALF_CELL};
}

static inline struct box board_square(const struct board *board, int cell)
{
    const struct point centre = board_centre(board, cell);
    return (struct box){centre.x - HALF_CELL, centre.y - HALF_CELL, CELL, CELL};
}
