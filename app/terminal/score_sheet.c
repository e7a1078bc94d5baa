#include "terminal/score_sheet.h"

#include <stdio.h>

enum { NUMBER_WIDTH = 5 };

static int column_of(const struct record *record, int ply)
{
    return position_turn(&record->positions[ply]).colour != record_game(record)->first;
}

static bool starts_row(const struct record *record, int ply)
{
    return ply == 0 || column_of(record, ply) <= column_of(record, ply - 1);
}

static void draw_move(struct canvas *canvas, const struct record *record, int ply, struct area row)
{
    const int width = (row.width - NUMBER_WIDTH) / record_game(record)->seats;
    const bool is_last = ply == record->ply - 1;
    const struct move_text text =
        position_move_text(&record->positions[ply], record_move(record, ply), NOTATION_STANDARD);
    canvas_text(canvas, row.x + NUMBER_WIDTH + column_of(record, ply) * width, row.y, width - 1,
                is_last ? bold_style_of(INK_ACCENT) : style_of(INK_TEXT),
                canvas_words(canvas, MESSAGE("{0}", as_moves(text.text))).text);
}

void score_sheet_draw(struct canvas *canvas, const struct record *record, struct area area)
{
    int first = record->ply;
    for (int rows = 0; first > 0 && rows < area.height;) {
        rows += starts_row(record, --first);
    }
    struct area row = {area.x, area.y - 1, area.width, 1};
    for (int ply = first; ply < record->ply; ply++) {
        if (starts_row(record, ply)) {
            char number[16];
            snprintf(number, sizeof number, "%3d.", record_move_number(record, ply));
            canvas_text(canvas, row.x, ++row.y, NUMBER_WIDTH, style_of(INK_DIM), number);
        }
        draw_move(canvas, record, ply, row);
    }
}
