#include "core/view.h"

static char cell_letter(struct cell_view cell)
{
    if (cell.piece == DMK_EMPTY && (cell.marks & MARK_FORBIDDEN)) {
        return '!';
    }
    if (cell.piece == DMK_EMPTY && (cell.marks & MARK_OFFERED)) {
        return '?';
    }
    return (char)cell.piece;
}

static int turned(int index, int count, bool flipped)
{
    return flipped ? count - 1 - index : index;
}

static void end_line(struct buffer *out)
{
    while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
        buffer_truncate(out, out->length - 1);
    }
    buffer_add_char(out, '\n');
}

/* Numbered squares cannot be found from the edges, so a map of them stands beside the board. */
static void write_numbers(const struct setup *setup, int row, bool flipped, struct buffer *out)
{
    buffer_add(out, "    ");
    for (int i = 0; i < setup->columns; i++) {
        const int cell = cell_at(setup, row, turned(i, setup->columns, flipped));
        const bool played_on = setup_square_number(setup, cell) > 0;
        buffer_printf(out, "%2s", played_on ? cell_name(setup, cell).text : "");
    }
}

void view_write_diagram(const struct view *view, bool flipped, struct buffer *out)
{
    const struct setup *setup = &view->setup;
    const bool numbered = setup->game->numbered;
    const int width = 1 + (int)strlen(column_name(setup->columns - 1).text);

    for (int i = 0; i < setup->rows; i++) {
        const int row = turned(i, setup->rows, flipped);
        if (!numbered) {
            buffer_printf(out, "%2d ", setup->rows - row);
        }
        for (int j = 0; j < setup->columns; j++) {
            const int cell = cell_at(setup, row, turned(j, setup->columns, flipped));
            buffer_printf(out, "%*c", width, cell_letter(view->cells[cell]));
        }
        if (numbered) {
            write_numbers(setup, row, flipped, out);
        }
        end_line(out);
    }
    if (!numbered) {
        buffer_add(out, "   ");
        for (int j = 0; j < setup->columns; j++) {
            buffer_printf(out, "%*s", width, column_name(turned(j, setup->columns, flipped)).text);
        }
        end_line(out);
    }
}
