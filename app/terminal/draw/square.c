#include "terminal/draw/square.h"

#include <stdio.h>

#include "terminal/draw/pieces.h"

static bool is_other(const struct square *square)
{
    const int columns = square_setup(square)->columns;
    return (square->cell / columns + square->cell % columns) % 2 == 1;
}

/* Without room for lines between them, plain squares are told apart by two tones. */
static bool is_ruled(const struct square *square)
{
    return square_surface(square) == SURFACE_PLAIN && square->canvas->pixels &&
           square->scale.height >= LEAST_FRAMED_HEIGHT;
}

static enum ink bare_ink(const struct square *square)
{
    const bool other = is_other(square);
    const struct piece_type *piece = square_piece(square);
    switch (square_surface(square)) {
    case SURFACE_CHEQUERED:
        return square_has_mark(square, MARK_DARK) ? INK_DARK_SQUARE : INK_LIGHT_SQUARE;
    case SURFACE_PLAIN:
        return other && !is_ruled(square) ? INK_OTHER_PLAIN_SQUARE : INK_PLAIN_SQUARE;
    case SURFACE_POINTS:
        return INK_PLAIN_SQUARE;
    default:
        if (piece != NULL && piece_hides_tile(piece)) {
            return other ? INK_OTHER_COVERED : INK_COVERED;
        }
        return other ? INK_OTHER_OPENED : INK_OPENED;
    }
}

static enum ink ground_ink(const struct square *square)
{
    if (square_is_in(square, &square->scene->selected) || square_has_mark(square, MARK_WINNING)) {
        return INK_SELECTED;
    }
    if (square_is_in(square, &square->scene->marks.hinted)) {
        return INK_HINT;
    }
    if (square_has_mark(square, MARK_CHECK) ||
        square_is_in(square, &square->scene->marks.threatened)) {
        return INK_DANGER;
    }
    if (square_has_mark(square, MARK_MUST_CAPTURE)) {
        return INK_FORCED;
    }
    const enum ink bare = bare_ink(square);
    const enum surface surface = square_surface(square);
    if (square_has_mark(square, MARK_LAST_MOVE) && surface != SURFACE_TILES &&
        surface != SURFACE_POINTS) {
        return bare == INK_LIGHT_SQUARE ? INK_LAST_MOVE : INK_DARK_LAST_MOVE;
    }
    return bare;
}

void square_paint_ground(const struct square *square)
{
    const struct scale scale = square->scale;
    const enum ink ink = ground_ink(square);
    for (int y = 0; y < scale.height; y++) {
        for (int x = 0; x < scale.width; x++) {
            const bool on_edge = x == scale.width - 1 || y == scale.height - 1;
            square_pixel(square, x, y, on_edge && is_ruled(square) ? INK_LINE : ink);
        }
    }
    const struct area area = {square->x, square->y / 2, scale.width,
                              scale.height / 2 + square->y % 2};
    canvas_spot(square->canvas, area, square->cell);
}

/* Writes at a distance from the middle column, in the middle row. */
static void write_beside(const struct square *square, int distance, struct style style,
                         const char *text)
{
    canvas_text(square->canvas, square_middle_column(square) + distance, square_middle_row(square),
                square->scale.width, style, text);
}

/* 0 at the start of a line, 2 at its end, and 1 between. */
static int place_on_line(int index, int count)
{
    return (index > 0) + (index == count - 1);
}

void square_paint_lines(const struct square *square)
{
    static const char *const crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    const struct setup *setup = square_setup(square);
    const struct style style = style_of(INK_LINE);
    if (square_surface(square) != SURFACE_POINTS) {
        return;
    }
    if (!square->canvas->unicode) {
        write_beside(square, 0, style, square_has_mark(square, MARK_STAR) ? "+" : ".");
        return;
    }
    const int shown = board_turned(setup, square->cell, square->scene->flipped);
    const int row = place_on_line(shown / setup->columns, setup->rows);
    const int column = place_on_line(shown % setup->columns, setup->columns);
    const int middle_x = square_middle_column(square);
    const int middle_y = square_middle_row(square);
    for (int x = square->x; x < square->x + square->scale.width; x++) {
        if (x < middle_x ? column > 0 : column < 2) {
            canvas_text(square->canvas, x, middle_y, 1, style, "─");
        }
    }
    for (int y = middle_y + 1; row < 2 && y < middle_y + square->scale.height / 2; y++) {
        canvas_text(square->canvas, middle_x, y, 1, style, "│");
    }
    write_beside(square, 0, style,
                 square_has_mark(square, MARK_STAR) ? "╋" : crossings[row][column]);
}

/* Far from the opened cells, all have the same risk, and their figures would be a wall. */
static bool is_worth_a_figure(const struct square *square)
{
    const struct setup *setup = square_setup(square);
    for (int around = 0; around < 9; around++) {
        const int cell = cell_at(setup, square->cell / setup->columns + around / 3 - 1,
                                 square->cell % setup->columns + around % 3 - 1);
        if (cell != DMK_NO_CELL && square->scene->chances->per_mille[cell] == NO_CHANCE) {
            return true;
        }
    }
    return square->cell == square->scene->cursor ||
           square_is_in(square, &square->scene->marks.hinted);
}

bool square_paint_chance(const struct square *square)
{
    const struct chances *chances = square->scene->chances;
    const int risk = chances != NULL ? chances->per_mille[square->cell] : NO_CHANCE;
    const struct piece_type *piece = square_piece(square);
    if (risk == NO_CHANCE || piece == NULL || strcmp(piece->code, "covered") != 0 ||
        !is_worth_a_figure(square)) {
        return false;
    }
    char text[16];
    snprintf(text, sizeof text, square->scale.width > 2 ? "%2d%%" : "%02d",
             clamp_int((risk + 5) / 10, 1, 99));
    const bool at_cursor = square->cell == square->scene->cursor;
    if (risk == 0 || risk == CERTAIN) {
        write_beside(square, 0, at_cursor ? FOCUS_STYLE : bold_style_of(INK_MARK),
                     risk == 0 ? "o" : "!");
    } else {
        /* Two tones keep neighbours from running together. */
        const enum ink ink = is_other(square) ? INK_WHITE : INK_BLACK;
        write_beside(square, square->scale.width > 2 ? -1 : 0,
                     at_cursor ? FOCUS_STYLE : style_of(ink), text);
    }
    return true;
}

static void write_number(const struct square *square, bool is_empty)
{
    const struct cell_name name = cell_name(square_setup(square), square->cell);
    const struct style style = style_of(INK_SQUARE_NUMBER);
    if (is_empty && square->scale.height < LEAST_FRAMED_HEIGHT) {
        const int start = square->scale.width > 2 ? 1 - (int)strlen(name.text) : 0;
        write_beside(square, start, style, name.text);
    } else if (square->scale.height >= LEAST_FRAMED_HEIGHT) {
        canvas_text(square->canvas, square->x, square->y / 2, 2, style, name.text);
    }
}

/* On a small square, a dot or a bracket would leave half a number. */
static bool has_room_for_number(const struct square *square)
{
    const bool has_brackets = square->cell == square->scene->cursor ||
                              square_is_in(square, &square->scene->marks.hinted) ||
                              square_is_in(square, &square->scene->marks.threatened) ||
                              square_is_in(square, &square->scene->selected) ||
                              square_has_mark(square, MARK_LAST_MOVE);
    return square->scale.height >= LEAST_FRAMED_HEIGHT ||
           (!square_is_in(square, &square->scene->targets) &&
            !(has_brackets && square->scale.height == 2));
}

static void paint_empty(const struct square *square)
{
    const struct canvas *canvas = square->canvas;
    const bool playable = square->scene->view.cells[square->cell].piece == DMK_EMPTY;
    const bool is_target = square_is_in(square, &square->scene->targets);
    const int order = square->scene->marks.order[square->cell];
    const bool is_numbered = square_setup(square)->game->numbered && playable;
    if (is_numbered && has_room_for_number(square)) {
        write_number(square, true);
    } else if (!canvas->colours && playable && square_surface(square) == SURFACE_PLAIN) {
        write_beside(square, 0, style_of(INK_LINE), ".");
    }
    if (is_target && square->scale.height >= LEAST_SPRITE_HEIGHT) {
        piece_paint_dot(square, INK_MARK);
    } else if (is_target) {
        write_beside(square, 0, bold_style_of(INK_MARK), canvas_symbol(canvas, "◆", "*"));
    } else if (order != 0) {
        write_beside(square, 0, (struct style){INK_BLACK, INK_HINT, true},
                     (const char[]){(char)('0' + order), '\0'});
    } else if (square_has_mark(square, MARK_OFFERED)) {
        write_beside(square, 0, (struct style){INK_BLACK, INK_HINT, true}, "?");
    } else if (square_has_mark(square, MARK_FORBIDDEN)) {
        write_beside(square, 0, (struct style){INK_WHITE, INK_DANGER, true},
                     canvas_symbol(canvas, "×", "!"));
    } else if (square_has_mark(square, MARK_TAKEN)) {
        write_beside(square, -1, style_of(INK_BLACK), canvas_symbol(canvas, " ×", " x"));
    }
}

void square_paint_content(const struct square *square)
{
    const struct piece_type *piece = square_piece(square);
    if (piece == NULL) {
        paint_empty(square);
        return;
    }
    if (square_setup(square)->game->numbered) {
        write_number(square, false);
    }
    if (!square_paint_chance(square) && !piece_paint_picture(square, piece)) {
        const struct piece_look look =
            piece_look(square->canvas, square_setup(square)->game, piece);
        write_beside(square, 0, look.style, look.text);
    }
}
