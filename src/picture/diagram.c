#include "picture/diagram.h"

#include <math.h>

#include "picture/board.h"
#include "picture/lettering.h"

/* Lengths in a board's units. */
#define TEXT_SIZE 0.3
#define LINE_HEIGHT 0.42
#define FOOTER_PADDING 0.2

enum { BOARD_PIXELS = 576, LEAST_CELL_PIXELS = 32 };

void diagram_start(struct diagram *diagram, const struct view *view, struct diagram_style style)
{
    *diagram = (struct diagram){.view = *view, .style = style};
    diagram_show_turn(diagram);
}

static struct message whose_move(const struct game *game, dmk_colour colour)
{
    if (game->side_names[colour] != NULL) {
        return MESSAGE("{0} to move", as_text(game->side_names[colour]));
    }
    return colour == DMK_WHITE ? MESSAGE("White to move") : MESSAGE("Black to move");
}

void diagram_show_turn(struct diagram *diagram)
{
    const struct view *view = &diagram->view;
    diagram->over = false;
    if (view->setup.game->seats > 1) {
        diagram->token = setup_turn(&view->setup).colour;
        diagram->status = whose_move(view->setup.game, diagram->token);
    } else {
        diagram->token = DMK_NOBODY;
        diagram->status = view->prompt;
    }
}

void diagram_show_outcome(struct diagram *diagram, struct outcome outcome)
{
    if (outcome.ending != NULL) {
        diagram->status = outcome_describe(diagram->view.setup.game, outcome);
        diagram->token = DMK_NOBODY;
        diagram->over = true;
    }
}

void diagram_set_caption(struct diagram *diagram, const char *text)
{
    struct buffer caption = buffer_over(diagram->caption, sizeof diagram->caption);
    lettering_add_clean(&caption, text);
}

/* The one cell that a move filled, if it changed nothing else; otherwise DMK_NO_CELL. */
static int cell_filled(const struct setup *before, const struct setup *after)
{
    int filled = DMK_NO_CELL;
    for (int cell = 0; cell < setup_cell_count(before); cell++) {
        const int piece = setup_piece(before, cell);
        if (piece != setup_piece(after, cell)) {
            if (piece != DMK_EMPTY || filled != DMK_NO_CELL) {
                return DMK_NO_CELL;
            }
            filled = cell;
        }
    }
    return filled;
}

void diagram_number_stones(struct diagram *diagram, const struct position *line, int count)
{
    for (int i = 1; i < count; i++) {
        const int cell = cell_filled(&line[i - 1].setup, &line[i].setup);
        if (cell != DMK_NO_CELL) {
            diagram->numbers[cell] = ++diagram->last_number;
        }
    }
}

void diagram_draw_status(const struct diagram *diagram, struct canvas *canvas, struct point at,
                         double size, double width)
{
    double indent = 0;
    if (diagram->token != DMK_NOBODY) {
        const struct paint paint = {.fill =
                                        diagram->token == DMK_WHITE ? PAPER_COLOUR : TEXT_COLOUR,
                                    .stroke = TEXT_COLOUR,
                                    .width = 0.08 * size};
        canvas_circle(canvas, (struct point){at.x + 0.4 * size, at.y}, 0.38 * size, paint);
        indent = 1.2 * size;
    }
    const struct words words = message_words(&diagram->status, diagram->style.language);
    const struct label label = {.text = words.text,
                                .at = {at.x + indent, lettering_baseline(at.y, size)},
                                .size = size,
                                .colour = TEXT_COLOUR};
    lettering_draw(canvas, label, width - indent);
}

/* The board, and below it the caption and then the status. */
struct layout {
    struct board board;
    struct lines caption;
    double text_width;
    double width; /* a narrow board is padded, to leave room for the text */
    double height;
};

static struct layout lay_out(const struct diagram *diagram)
{
    struct layout layout = {.board = diagram_board_of(diagram, &diagram_board_screen_theme)};
    const struct board *board = &layout.board;
    layout.width = fmax(board->width, board->height);
    layout.text_width = layout.width - 2 * board->margin;
    const double bold_size = LETTERING_BOLD_WIDTH * TEXT_SIZE * board->unit;
    layout.caption =
        lettering_wrap(diagram->caption, layout.text_width / bold_size, LETTERING_MAX_LINES);

    const int line_count = layout.caption.count + !diagram->style.bare;
    const double footer = line_count > 0 ? line_count * LINE_HEIGHT + FOOTER_PADDING : 0;
    layout.height = board->height + footer * board->unit;
    return layout;
}

static void draw(const void *subject, int page, struct canvas *canvas)
{
    (void)page;
    const struct diagram *diagram = subject;
    const struct layout layout = lay_out(diagram);
    const struct board *board = &layout.board;

    canvas_fill_box(canvas, (struct box){0, 0, layout.width, layout.height}, PAPER_COLOUR);
    canvas->enter(canvas, (struct point){(layout.width - board->width) / 2, 0}, 1);
    diagram_board_draw(board, canvas);
    canvas->leave(canvas);

    const double size = TEXT_SIZE * board->unit;
    struct point at = {board->margin, board->height + 0.6 * LINE_HEIGHT * board->unit};
    for (int i = 0; i < layout.caption.count; i++) {
        const struct label label = {.text = layout.caption.text[i],
                                    .at = {at.x, lettering_baseline(at.y, size)},
                                    .size = size,
                                    .bold = true,
                                    .colour = TEXT_COLOUR};
        canvas->label(canvas, &label);
        at.y += LINE_HEIGHT * board->unit;
    }
    if (!diagram->style.bare) {
        diagram_draw_status(diagram, canvas, at, size, layout.text_width);
    }
}

struct picture diagram_picture(const struct diagram *diagram)
{
    const struct setup *setup = &diagram->view.setup;
    const struct layout layout = lay_out(diagram);
    const int cell_pixels =
        max_int(BOARD_PIXELS / max_int(setup->rows, setup->columns), LEAST_CELL_PIXELS);
    const char *const game_title = language_translate(diagram->style.language, setup->game->title);
    return (struct picture){
        .width = layout.width,
        .height = layout.height,
        .pixels = (int)lround(layout.width * cell_pixels / CELL),
        .page_count = 1,
        .title = diagram->caption[0] != '\0' ? diagram->caption : game_title,
        .subject = diagram,
        .draw = draw,
    };
}
