/* The brackets and corners that show a square's state without colour. */
#include "terminal/draw/square.h"

/* `pair` is the two ASCII characters to put at the left and the right. */
static void write_brackets(const struct square *square, const char *pair, enum ink ink)
{
    const int distance = max_int((square->scale.width - 1) / 2, 1);
    for (int side = 0; side < 2; side++) {
        const int x = square_middle_column(square) + (side == 0 ? -distance : distance);
        const int y = square_middle_row(square);
        const struct canvas_cell *under = canvas_at(square->canvas, x, y);
        const bool on_dark =
            under != NULL && (under->style.back == INK_BACK || under->style.back == INK_BLACK ||
                              under->style.back == INK_BLACK_SHADE);
        canvas_span(square->canvas, x, y, 1, bold_style_of(on_dark ? INK_ACCENT : ink),
                    (struct span){pair + side, 1});
    }
}

static void paint_corners(const struct square *square, int arm, enum ink ink)
{
    const int right = square->scale.width - 1;
    const int bottom = square->scale.height - 1;
    for (int corner = 0; corner < 4; corner++) {
        const bool at_right = corner % 2 == 1;
        const bool at_bottom = corner / 2 == 1;
        for (int i = 0; i < arm; i++) {
            square_pixel(square, at_right ? right - i : i, at_bottom ? bottom : 0, ink);
            square_pixel(square, at_right ? right : 0, at_bottom ? bottom - i : i, ink);
        }
    }
}

void square_paint_marks(const struct square *square)
{
    const struct board_scene *scene = square->scene;
    const bool occupied = square_piece(square) != NULL;
    /* The piece that moved always has brackets, and the squares that it left only at need. */
    const bool tint_tells =
        !occupied && square->canvas->colours && square_surface(square) != SURFACE_POINTS;
    const bool is_attacked = (occupied && square_is_in(square, &scene->targets)) ||
                             square_is_in(square, &scene->marks.threatened);
    if (square_is_in(square, &scene->selected)) {
        write_brackets(square, "<>", INK_MARK);
    } else if (is_attacked) {
        write_brackets(square, "><", INK_MARK);
    } else if (square_is_in(square, &scene->marks.hinted) && scene->chances == NULL) {
        write_brackets(square, "{}", INK_MARK);
    } else if (square_has_mark(square, MARK_WINNING)) {
        write_brackets(square, "**", INK_MARK);
    } else if (square_has_mark(square, MARK_CHECK | MARK_MUST_CAPTURE)) {
        write_brackets(square, "!!", INK_MARK);
    } else if (occupied && square_has_mark(square, MARK_FORBIDDEN)) {
        write_brackets(square, "xx", INK_BLACK);
    } else if (square_has_mark(square, MARK_LAST_MOVE) && square_surface(square) != SURFACE_TILES &&
               !tint_tells) {
        write_brackets(square, "()", INK_MARK);
    }
}

void square_paint_cursor(const struct square *square)
{
    /* A figure shows the cursor itself, since brackets would cover it. */
    if (square->cell != square->scene->cursor || square_paint_chance(square)) {
        return;
    }
    if (square->canvas->pixels && square->scale.height >= LEAST_FRAMED_HEIGHT) {
        paint_corners(square, square->scale.height / 3, INK_MARK);
    } else {
        write_brackets(square, "[]", INK_MARK);
    }
}
