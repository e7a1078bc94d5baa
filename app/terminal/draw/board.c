#include "terminal/draw/board.h"

#include <stdio.h>

#include "terminal/draw/square.h"

/* From the largest. An odd width gives a piece a middle column. */
static const struct scale scales[] = {{13, 12}, {11, 10}, {9, 8}, {7, 6}, {5, 4}, {3, 2}, {2, 2}};

enum { MARGIN = 3, LARGEST_TILE = 4, LARGEST_POINT = 6 };

static bool suits(const struct canvas *canvas, const struct game *game, struct scale scale)
{
    if (game->surface == SURFACE_TILES) {
        return scale.height <= (canvas->pixels ? LARGEST_TILE : 2);
    }
    if (game->surface == SURFACE_POINTS) {
        /* Three columns to a row would stretch the grid. */
        return scale.width == 2 ||
               (scale.height > 2 && canvas->pixels && scale.height <= LARGEST_POINT);
    }
    return canvas->pixels || scale.height < LEAST_SPRITE_HEIGHT;
}

/* A cell of two rows has no middle row, unless it is moved down by half a one. */
static int shift_of(const struct canvas *canvas, struct scale scale)
{
    return canvas->pixels && scale.height == 4 ? 1 : 0;
}

/* Names such as "aa" stand upright where they would touch. */
static int name_rows(const struct setup *setup, struct scale scale)
{
    if (setup->game->numbered) {
        return 0;
    }
    return (int)strlen(column_name(setup->columns - 1).text) < scale.width ? 1 : 2;
}

static struct board_layout layout_at(const struct canvas *canvas, const struct setup *setup,
                                     struct scale scale, int width, int height)
{
    /* On the right there is room for a number, or for the mark of a cursor. */
    const int margins = MARGIN + (setup->game->numbered ? MARGIN : 1);
    const int extra_rows = shift_of(canvas, scale) + name_rows(setup, scale);
    struct board_layout layout = {.scale = scale};
    layout.columns = clamp_int((width - margins) / scale.width, 1, setup->columns);
    layout.rows = clamp_int((height - extra_rows) / (scale.height / 2), 1, setup->rows);
    layout.width = margins + layout.columns * scale.width;
    layout.height = extra_rows + layout.rows * scale.height / 2;
    return layout;
}

struct board_layout board_fit(const struct canvas *canvas, const struct setup *setup, int width,
                              int height)
{
    struct board_layout layout = {0};
    for (int i = 0; i < COUNT_OF(scales) && !board_is_whole(&layout, setup); i++) {
        if (suits(canvas, setup->game, scales[i])) {
            layout = layout_at(canvas, setup, scales[i], width, height);
        }
    }
    return layout;
}

struct placed_board {
    struct canvas *canvas;
    const struct board_scene *scene;
    const struct board_layout *layout;
    int x; /* of the first cell */
    int y;
};

/* By its row and column among those in sight. */
static struct square square_at(const struct placed_board *board, int row, int column)
{
    const struct board_layout *layout = board->layout;
    const struct setup *setup = &board->scene->view.setup;
    const int shown = cell_at(setup, layout->first_row + row, layout->first_column + column);
    return (struct square){.canvas = board->canvas,
                           .scene = board->scene,
                           .cell = board_turned(setup, shown, board->scene->flipped),
                           .scale = layout->scale,
                           .x = board->x + column * layout->scale.width,
                           .y = 2 * board->y + shift_of(board->canvas, layout->scale) +
                                row * layout->scale.height};
}

static struct style label_style(bool at_cursor)
{
    return at_cursor ? bold_style_of(INK_ACCENT) : style_of(INK_DIM);
}

/* As in books, the edges give the first and the last number of each row. */
static void draw_edge_numbers(const struct placed_board *board, int row)
{
    const struct setup *setup = &board->scene->view.setup;
    const int last = board->layout->columns - 1;
    struct square left = square_at(board, row, 0);
    struct square right = square_at(board, row, last);
    if (last > 0 && setup_square_number(setup, left.cell) == 0) {
        left = square_at(board, row, 1);
    }
    if (last > 0 && setup_square_number(setup, right.cell) == 0) {
        right = square_at(board, row, last - 1);
    }
    const int y = square_middle_row(&left);
    canvas_text_before(board->canvas, board->x - 1, y, style_of(INK_DIM),
                       cell_name(setup, left.cell).text);
    canvas_text(board->canvas, board->x + (last + 1) * right.scale.width + 1, y, MARGIN - 1,
                style_of(INK_DIM), cell_name(setup, right.cell).text);
}

static void draw_row_name(const struct placed_board *board, int row)
{
    const struct setup *setup = &board->scene->view.setup;
    const struct square square = square_at(board, row, 0);
    const int cursor = board->scene->cursor;
    const int true_row = square.cell / setup->columns;
    char name[16];
    snprintf(name, sizeof name, "%d", setup->rows - true_row);
    canvas_text_before(board->canvas, board->x - 1, square_middle_row(&square),
                       label_style(cursor != DMK_NO_CELL && cursor / setup->columns == true_row),
                       name);
}

static void draw_column_name(const struct placed_board *board, int column)
{
    const struct setup *setup = &board->scene->view.setup;
    const struct square square = square_at(board, 0, column);
    const int true_column = square.cell % setup->columns;
    const struct cell_name name = column_name(true_column);
    const struct style style = label_style(board->scene->cursor % setup->columns == true_column);
    const int rows = name_rows(setup, square.scale);
    const int x = square_middle_column(&square);
    const int y = board->y + board->layout->height - rows;
    canvas_text(board->canvas, x, y, rows == 1 ? 2 : 1, style, name.text);
    if (rows > 1) {
        canvas_text(board->canvas, x, y + 1, 1, style, name.text + 1);
    }
}

static void paint_squares(const struct placed_board *board, void (*paint)(const struct square *))
{
    for (int row = 0; row < board->layout->rows; row++) {
        for (int column = 0; column < board->layout->columns; column++) {
            const struct square square = square_at(board, row, column);
            paint(&square);
        }
    }
}

static void draw_scroll_marks(const struct placed_board *board)
{
    struct canvas *canvas = board->canvas;
    const struct board_layout *layout = board->layout;
    const struct setup *setup = &board->scene->view.setup;
    const int right = board->x + layout->columns * layout->scale.width;
    const int bottom = board->y + layout->height - 1;
    const struct {
        bool hides;
        int x;
        int y;
        const char *arrow;
    } edges[] = {
        {layout->first_row > 0, right, board->y, canvas_symbol(canvas, "▲", "^")},
        {layout->first_row + layout->rows < setup->rows, right, board->y + layout->rows - 1,
         canvas_symbol(canvas, "▼", "v")},
        {layout->first_column > 0, board->x - 2, bottom, canvas_symbol(canvas, "◀", "<")},
        {layout->first_column + layout->columns < setup->columns, right, bottom,
         canvas_symbol(canvas, "▶", ">")},
    };
    for (int i = 0; i < COUNT_OF(edges); i++) {
        if (edges[i].hides) {
            canvas_text(canvas, edges[i].x, edges[i].y, 1, style_of(INK_ACCENT), edges[i].arrow);
        }
    }
}

void board_draw(struct canvas *canvas, const struct board_scene *scene,
                const struct board_layout *layout, int x, int y)
{
    const struct placed_board board = {canvas, scene, layout, x + MARGIN, y};
    const bool numbered = scene->view.setup.game->numbered;
    /* In passes, since neighbours share characters. */
    paint_squares(&board, square_paint_ground);
    paint_squares(&board, square_paint_lines);
    paint_squares(&board, square_paint_content);
    paint_squares(&board, square_paint_marks);
    paint_squares(&board, square_paint_cursor);
    for (int row = 0; row < layout->rows; row++) {
        (numbered ? draw_edge_numbers : draw_row_name)(&board, row);
    }
    for (int column = 0; !numbered && column < layout->columns; column++) {
        draw_column_name(&board, column);
    }
    draw_scroll_marks(&board);
}

void board_draw_preview(struct canvas *canvas, const struct setup *setup, struct area area)
{
    const struct board_layout layout = board_fit(canvas, setup, area.width, area.height);
    if (board_is_whole(&layout, setup)) {
        struct board_scene scene = {.cursor = DMK_NO_CELL};
        view_of_setup(&scene.view, setup);
        board_draw(canvas, &scene, &layout, area.x, area.y);
        canvas_spot(canvas, area, NO_SPOT);
    }
}

struct area board_draw_beside_panel(struct canvas *canvas, const struct board_scene *scene)
{
    enum { LEAST_PANEL_WIDTH = 30, PANEL_WIDTH = 48, PANEL_HEIGHT = 22 };
    const struct setup *setup = &scene->view.setup;
    const struct area window = {0, 1, canvas->width, canvas->height - 2};
    struct board_layout layout =
        board_fit(canvas, setup, window.width - LEAST_PANEL_WIDTH - 2, window.height);
    const bool has_panel = layout.columns == setup->columns;
    if (!has_panel) {
        layout = board_fit(canvas, setup, window.width, window.height);
    }
    const int width = has_panel ? min_int(window.width - layout.width - 2, PANEL_WIDTH) : 0;
    const int height = min_int(window.height, max_int(layout.height, PANEL_HEIGHT));
    const int x = max_int((window.width - layout.width - width - 1) / 2, 0);
    board_draw(canvas, scene, &layout, x, window.y + (window.height - layout.height) / 2);
    return (struct area){x + layout.width + 1, window.y + (window.height - height) / 2, width,
                         height};
}
