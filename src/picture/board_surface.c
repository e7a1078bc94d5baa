/* What lies under the pieces: squares or lines, and their names. */
#include "picture/board.h"

#include <math.h>

#include "picture/lettering.h"

#define EDGE_COLOUR 0x3A3733FF

const struct theme diagram_board_screen_theme = {
    .light = 0xEFE6D2FF,
    .dark = 0x7F9F9AFF,
    .wood = 0xE6C587FF,
    .line = 0xCFC3A8FF,
    .square_number = 0x2A4541FF,
    .last_move = 0xF5CE3E8C,
};

const struct theme diagram_board_print_theme = {
    .light = PAPER_COLOUR,
    .dark = 0xD6D6D6FF,
    .wood = PAPER_COLOUR,
    .line = 0x8C8C8CFF,
    .square_number = 0x444444FF,
    .last_move = 0xF5CE3E4D,
};

static struct box grown(struct box box, double by)
{
    return (struct box){box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/* Lines a cell apart inside `area`. They are boxes, which a canvas can align with its pixels. */
static void draw_grid(struct canvas *canvas, struct box area, double thickness, rgba colour)
{
    for (int x = CELL; x < area.width; x += CELL) {
        const struct box line = {area.x + x - thickness / 2, area.y, thickness, area.height};
        canvas_fill_box(canvas, line, colour);
    }
    for (int y = CELL; y < area.height; y += CELL) {
        const struct box line = {area.x, area.y + y - thickness / 2, area.width, thickness};
        canvas_fill_box(canvas, line, colour);
    }
}

static void draw_frame(struct canvas *canvas, struct box area, double thickness)
{
    canvas->shape(canvas, &(struct shape){.kind = SHAPE_BOX, .box = area},
                  (struct paint){.stroke = EDGE_COLOUR, .width = thickness});
}

void diagram_board_draw_surface(const struct board *board, struct canvas *canvas)
{
    const struct theme *theme = board->theme;
    const enum surface surface = board->setup->game->surface;
    const double hairline = board->unit / 72;
    struct box area = {0, 0, board->setup->columns * CELL, board->setup->rows * CELL};

    if (surface == SURFACE_POINTS) {
        canvas_fill_box(canvas, grown(area, board->unit / 16), theme->wood);
        area = grown(area, -HALF_CELL);
        draw_grid(canvas, area, hairline, EDGE_COLOUR);
    } else {
        canvas_fill_box(canvas, area, theme->light);
    }
    if (surface == SURFACE_PLAIN || surface == SURFACE_TILES) {
        draw_grid(canvas, area, fmax(hairline, 2), theme->line);
    }
    for (int cell = 0; cell < setup_cell_count(board->setup); cell++) {
        const unsigned marks = board->diagram->view.cells[cell].marks;
        if (marks & MARK_DARK) {
            canvas_fill_box(canvas, board_square(board, cell), theme->dark);
        }
        if (marks & MARK_STAR) {
            canvas_circle(canvas, board_centre(board, cell), 10,
                          (struct paint){.fill = EDGE_COLOUR});
        }
    }
    /* Around squares it lies outside them, clear of their tints. */
    draw_frame(canvas, grown(area, surface == SURFACE_POINTS ? 0 : hairline), 2 * hairline);
}

enum side { SIDE_LEFT, SIDE_RIGHT, SIDE_TOP, SIDE_BOTTOM, SIDE_COUNT };

/* The point in the margin on one side of the board that is level with a cell. */
static struct point beside(const struct board *board, int cell, enum side side, double gap)
{
    const struct point centre = board_centre(board, cell);
    const struct point points[SIDE_COUNT] = {
        [SIDE_LEFT] = {-gap, centre.y},
        [SIDE_RIGHT] = {board->setup->columns * CELL + gap, centre.y},
        [SIDE_TOP] = {centre.x, -gap},
        [SIDE_BOTTOM] = {centre.x, board->setup->rows * CELL + gap},
    };
    return points[side];
}

static void draw_in_margin(const struct board *board, struct canvas *canvas, int cell,
                           enum side side, const char *text)
{
    const double size = fmin(0.27 * board->unit, 0.5 * CELL);
    const struct point at = beside(board, cell, side, 0.12 * board->unit + size / 2);
    const struct label label = {.text = text,
                                .at = {at.x, lettering_baseline(at.y, size)},
                                .anchor = ANCHOR_MIDDLE,
                                .size = size,
                                .colour = FAINT_TEXT_COLOUR};
    canvas->label(canvas, &label);
}

/* As in draughts books, the squares at the edge are named beside the board. A piece leaves no room
 * for a number on the square itself. */
static void draw_square_number(const struct board *board, struct canvas *canvas, int cell)
{
    const struct cell_name name = cell_name(board->setup, cell);
    const struct point centre = board_centre(board, cell);
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        const struct point edge = beside(board, cell, side, 0);
        if (hypot(edge.x - centre.x, edge.y - centre.y) < CELL) {
            draw_in_margin(board, canvas, cell, side, name.text);
        }
    }
    if (board->diagram->view.cells[cell].piece == DMK_EMPTY) {
        const struct box square = board_square(board, cell);
        const struct label label = {.text = name.text,
                                    .at = {square.x + 5, square.y + 25},
                                    .size = 26,
                                    .colour = board->theme->square_number};
        canvas->label(canvas, &label);
    }
}

static void draw_columns_and_rows(const struct board *board, struct canvas *canvas)
{
    const struct setup *setup = board->setup;
    for (int column = 0; column < setup->columns; column++) {
        draw_in_margin(board, canvas, cell_at(setup, 0, column), SIDE_BOTTOM,
                       column_name(column).text);
    }
    for (int row = 0; row < setup->rows; row++) {
        char digits[12];
        struct buffer number = buffer_over(digits, sizeof digits);
        buffer_add_number(&number, setup->rows - row);
        draw_in_margin(board, canvas, cell_at(setup, row, 0), SIDE_LEFT, digits);
    }
}

void diagram_board_draw_coordinates(const struct board *board, struct canvas *canvas)
{
    if (!board->setup->game->numbered) {
        draw_columns_and_rows(board, canvas);
        return;
    }
    for (int cell = 0; cell < setup_cell_count(board->setup); cell++) {
        if (setup_square_number(board->setup, cell) > 0) {
            draw_square_number(board, canvas, cell);
        }
    }
}
