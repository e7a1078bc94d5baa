/* Draws any game's board at the largest size that fits. */
#pragma once

#include "core/steps.h"
#include "core/view.h"
#include "terminal/draw/canvas.h"
#include "terminal/play/marks.h"

/* A board, and what the person is doing on it. */
struct board_scene {
    struct view view;
    bool flipped;
    int cursor; /* or DMK_NO_CELL */
    struct cell_set selected;
    struct cell_set targets;
    struct marks marks;
    const struct chances *chances; /* or NULL */
};

/* The size of a cell, in columns and half rows. */
struct scale {
    int width;
    int height;
};

struct board_layout {
    struct scale scale;
    int rows; /* that are shown; fewer than the board has only if it must scroll */
    int columns;
    int first_row; /* as shown, so after any flip */
    int first_column;
    int width; /* with the coordinates */
    int height;
};

struct board_layout board_fit(const struct canvas *canvas, const struct setup *setup, int width,
                              int height);

static inline bool board_is_whole(const struct board_layout *layout, const struct setup *setup)
{
    return layout->rows == setup->rows && layout->columns == setup->columns;
}

/* Draws it from a top left corner. Each cell's spot is its index. */
void board_draw(struct canvas *canvas, const struct board_scene *scene,
                const struct board_layout *layout, int x, int y);

/* Draws the board between the title row and the key bar, and returns the area beside it for a
 * panel. The board comes first: where both do not fit, that area has no width. */
struct area board_draw_beside_panel(struct canvas *canvas, const struct board_scene *scene);

/* Draws the board at the top of the area, if it fits whole. */
void board_draw_preview(struct canvas *canvas, const struct setup *setup, struct area area);

/* Turns a cell's index into its index as shown, and back. */
static inline int board_turned(const struct setup *setup, int cell, bool flipped)
{
    return flipped ? setup_cell_count(setup) - 1 - cell : cell;
}
