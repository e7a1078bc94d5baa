/* The pieces on a board, and the marks under and over them. */
#include "picture/board.h"

#include "picture/lettering.h"

#define ALARM_COLOUR 0xD62F22FF
#define ALARM_GLOW 0xE5301F47
#define ALARM_TINT 0xE5301F99
#define ALARM_ON_BLACK 0xFF9C8AFF
#define WINNING_COLOUR 0x12924BFF
#define WINNING_TINT 0x4DB86A66
#define OFFERED_COLOUR 0x1C5FC4FF
#define TAKEN_COLOUR 0x23252D80

#define SMALL_CROSS "M36 36 L64 64 M64 36 L36 64"
#define LARGE_CROSS "M22 22 L78 78 M78 22 L22 78"

/* The functions below draw with the top left of their cell as the origin. */
static const struct box whole_cell = {0, 0, CELL, CELL};
static const struct point middle = {HALF_CELL, HALF_CELL};

static void tint_square(const struct board *board, struct canvas *canvas, unsigned marks)
{
    if (marks & MARK_WINNING) {
        canvas_fill_box(canvas, whole_cell, WINNING_TINT);
    } else if (marks & MARK_LAST_MOVE) {
        canvas_fill_box(canvas, whole_cell, board->theme->last_move);
    }
    if ((marks & MARK_CHECK) && board->setup->game->surface == SURFACE_TILES) {
        canvas_fill_box(canvas, whole_cell, ALARM_TINT);
    } else if (marks & MARK_CHECK) {
        for (int radius = HALF_CELL - 1; radius > HALF_CELL / 2; radius -= 5) {
            canvas_circle(canvas, middle, radius, (struct paint){.fill = ALARM_GLOW});
        }
    }
}

static void draw_number(const struct board *board, struct canvas *canvas, int number,
                        dmk_colour colour, bool latest)
{
    char digits[8];
    struct buffer text = buffer_over(digits, sizeof digits);
    buffer_add_number(&text, number);
    struct label label = {
        .text = digits, .at = {6, 18}, .size = 15, .bold = true, .colour = FAINT_TEXT_COLOUR};
    if (board->setup->game->surface == SURFACE_POINTS) {
        label.size = text.length < 3 ? 50 : 40;
        label.at = (struct point){middle.x, lettering_baseline(middle.y, label.size)};
        label.anchor = ANCHOR_MIDDLE;
        if (colour == DMK_BLACK) {
            label.colour = latest ? ALARM_ON_BLACK : PAPER_COLOUR;
        } else {
            label.colour = latest ? ALARM_COLOUR : TEXT_COLOUR;
        }
    }
    canvas->label(canvas, &label);
}

/* A stone covers its cell, so its marks go on top. */
static void mark_stone(struct canvas *canvas, unsigned marks, bool numbered)
{
    if (marks & MARK_WINNING) {
        canvas_circle(canvas, middle, 45, (struct paint){.stroke = WINNING_COLOUR, .width = 12});
    }
    if ((marks & MARK_LAST_MOVE) && !numbered) {
        canvas_circle(canvas, middle, 14,
                      (struct paint){.fill = ALARM_COLOUR, .stroke = PAPER_COLOUR, .width = 4});
    }
}

static void draw_signs(struct canvas *canvas, unsigned marks, bool empty)
{
    if ((marks & MARK_TAKEN) && empty) {
        canvas_path(canvas, SMALL_CROSS, (struct paint){.stroke = TAKEN_COLOUR, .width = 7});
    }
    if (marks & MARK_FORBIDDEN) {
        canvas_path(canvas, LARGE_CROSS, (struct paint){.stroke = ALARM_COLOUR, .width = 11});
    }
    if (marks & MARK_OFFERED) {
        canvas_circle(canvas, middle, 26,
                      (struct paint){.fill = PAPER_COLOUR, .stroke = OFFERED_COLOUR, .width = 10});
    }
}

/* MARK_MUST_CAPTURE is not drawn: it is help for a player, and would give a puzzle away. */
static void draw_cell(const struct board *board, struct canvas *canvas, int cell)
{
    const struct cell_view view = board->diagram->view.cells[cell];
    const struct piece_type *piece = game_piece(board->setup->game, view.piece);
    if (piece == NULL && (view.marks & ~(MARK_DARK | MARK_STAR)) == 0) {
        return;
    }
    const struct artwork *artwork = piece != NULL ? artwork_of(piece) : NULL;
    const bool on_point = board->setup->game->surface == SURFACE_POINTS;
    const int number = board->diagram->numbers[cell];
    const struct box square = board_square(board, cell);

    canvas->enter(canvas, (struct point){square.x, square.y}, 1);
    if (!on_point) {
        tint_square(board, canvas, view.marks);
    }
    if (artwork != NULL) {
        canvas->piece(canvas, artwork);
    }
    if (on_point) {
        mark_stone(canvas, view.marks, number > 0);
    }
    if (piece != NULL && number > 0) {
        draw_number(board, canvas, number, piece->colour, view.marks & MARK_LAST_MOVE);
    }
    draw_signs(canvas, view.marks, piece == NULL);
    canvas->leave(canvas);
}

struct board diagram_board_of(const struct diagram *diagram, const struct theme *theme)
{
    const struct setup *setup = &diagram->view.setup;
    const double unit = max_int(setup->rows, setup->columns) * CELL / 8.0;
    const double margin = diagram->style.bare ? unit / 8 : unit / 2;
    return (struct board){
        .diagram = diagram,
        .setup = setup,
        .theme = theme,
        .unit = unit,
        .margin = margin,
        .width = setup->columns * CELL + 2 * margin,
        .height = setup->rows * CELL + 2 * margin,
    };
}

void diagram_board_draw(const struct board *board, struct canvas *canvas)
{
    canvas->enter(canvas, (struct point){board->margin, board->margin}, 1);
    diagram_board_draw_surface(board, canvas);
    for (int cell = 0; cell < setup_cell_count(board->setup); cell++) {
        draw_cell(board, canvas, cell);
    }
    if (!board->diagram->style.bare) {
        diagram_board_draw_coordinates(board, canvas);
    }
    diagram_board_draw_pointers(board, canvas);
    canvas->leave(canvas);
}
