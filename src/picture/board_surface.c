/* What lies under the pieces: squares or lines, and their names. */
#include "picture/board.h"

#include <math.h>

#include "picture/lettering.h"

#define EDGE_COLOUR 0x3A3733FF

const struct theme board_screen_theme = {
    .light = 0xEFE6D2FF,
    .dark = 0x7F9F9AFF,
    .wood = 0xE6C587FF,
    .line = 0xB9AC90FF,
    .square_number = 0x1F3532FF,
    .last_move = 0xF5CE3E8C,
};

const struct theme board_print_theme = {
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

static void draw_framed(struct canvas *canvas, struct box area, double thickness, rgba colour)
{
    canvas_fill_box(canvas, grown(area, thickness), EDGE_COLOUR);
    canvas_fill_box(canvas, area, colour);
}

void board_draw_surface(const struct board *board, struct canvas *canvas)
{
    const struct theme *theme = board->theme;
    const struct box area = {0, 0, board->setup->columns * CELL, board->setup->rows * CELL};
    const double hairline = board->unit / 72;

    switch (board->setup->game->surface) {
    case SURFACE_CHEQUERED:
        draw_framed(canvas, area, 2 * hairline, theme->light);
        break;
    case SURFACE_PLAIN:
    case SURFACE_TILES:
        draw_framed(canvas, area, 2 * hairline, theme->light);
        draw_grid(canvas, area, board->setup->rows <= 8 ? 2 : hairline, theme->line);
        break;
    case SURFACE_POINTS:
        canvas_fill_box(canvas, area, theme->wood);
        draw_framed(canvas, grown(area, -HALF_CELL - hairline), 2 * hairline, theme->wood);
        draw_grid(canvas, grown(area, -HALF_CELL), hairline, EDGE_COLOUR);
        break;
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
}

static void draw_square_numbers(const struct board *board, struct canvas *canvas)
{
    for (int cell = 0; cell < setup_cell_count(board->setup); cell++) {
        if (setup_square_number(board->setup, cell) > 0) {
            const struct box square = board_square(board, cell);
            const struct cell_name name = cell_name(board->setup, cell);
            const struct label label = {.text = name.text,
                                        .at = {square.x + 3, square.y + 20},
                                        .size = 22,
                                        .colour = board->theme->square_number};
            canvas->label(canvas, &label);
        }
    }
}

static void draw_edge_names(const struct board *board, struct canvas *canvas)
{
    const struct setup *setup = board->setup;
    const double size = fmin(0.27 * board->unit, 0.5 * CELL);
    const double gap = 0.12 * board->unit + size / 2;
    struct label label = {.anchor = ANCHOR_MIDDLE, .size = size, .colour = FAINT_TEXT_COLOUR};

    for (int column = 0; column < setup->columns; column++) {
        const struct cell_name name = column_name(column);
        label.text = name.text;
        label.at.x = board_centre(board, cell_at(setup, 0, column)).x;
        label.at.y = lettering_baseline(setup->rows * CELL + gap, size);
        canvas->label(canvas, &label);
    }
    for (int row = 0; row < setup->rows; row++) {
        char digits[12];
        struct buffer number = buffer_over(digits, sizeof digits);
        buffer_add_number(&number, setup->rows - row);
        label.text = digits;
        label.at.x = -gap;
        label.at.y = lettering_baseline(board_centre(board, cell_at(setup, row, 0)).y, size);
        canvas->label(canvas, &label);
    }
}

void board_draw_coordinates(const struct board *board, struct canvas *canvas)
{
    if (board->setup->game->numbered) {
        draw_square_numbers(board, canvas);
    } else {
        draw_edge_names(board, canvas);
    }
}
