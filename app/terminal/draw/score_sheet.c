#include "terminal/draw/score_sheet.h"

#include <stdio.h>

#include "terminal/draw/widgets.h"

enum { NUMBER_WIDTH = 5 };

static int column_of(const struct record *record, int ply)
{
    return position_turn(&record->positions[ply]).colour != record_game(record)->first;
}

static bool starts_row(const struct record *record, int ply)
{
    return ply == 0 || column_of(record, ply) <= column_of(record, ply - 1);
}

/* The first six glyphs are those that every player knows. */
static const char *judgement_of(const struct node *node)
{
    static const char *const signs[] = {"", "!", "?", "!!", "??", "!?", "?!"};
    for (int i = 0; i < node->nag_count; i++) {
        if (node->nags[i] < COUNT_OF(signs)) {
            return signs[node->nags[i]];
        }
    }
    return "";
}

static void draw_move(struct canvas *canvas, const struct record *record, int ply, bool is_marked,
                      struct area row)
{
    const int width = (row.width - NUMBER_WIDTH) / record_game(record)->seats;
    const int x = row.x + NUMBER_WIDTH + column_of(record, ply) * width;
    const struct move_text text =
        position_move_text(&record->positions[ply], record_move(record, ply), NOTATION_STANDARD);
    const char *judgement = judgement_of(&record->tree.nodes[record->nodes[ply + 1]]);
    canvas_text(
        canvas, x, row.y, width - 1, is_marked ? bold_style_of(INK_ACCENT) : style_of(INK_TEXT),
        canvas_words(canvas, MESSAGE("{0}{1}", as_moves(text.text), as_text(judgement))).text);
}

/* Under an opening rule, one number can span several rows. */
static void draw_number(struct canvas *canvas, const struct record *record, int ply,
                        struct area row)
{
    const int number = record_move_number(record, ply);
    if (ply == 0 || number != record_move_number(record, ply - 1)) {
        char text[16];
        snprintf(text, sizeof text, "%3d.", number);
        canvas_text(canvas, row.x, row.y, NUMBER_WIDTH, style_of(INK_DIM), text);
    }
}

int score_sheet_rows(const struct record *record, int plies)
{
    int rows = 0;
    for (int ply = 0; ply < plies; ply++) {
        rows += starts_row(record, ply);
    }
    return rows;
}

void score_sheet_draw(struct canvas *canvas, const struct record *record, int marked, int first_row,
                      struct area area)
{
    int rows = 0;
    for (int ply = 0; ply < record->ply; ply++) {
        rows += starts_row(record, ply);
        const struct area row = {area.x, area.y + rows - 1 - first_row, area.width, 1};
        if (row.y < area.y || row.y >= area.y + area.height) {
            continue;
        }
        if (starts_row(record, ply)) {
            draw_number(canvas, record, ply, row);
        }
        draw_move(canvas, record, ply, ply + 1 == marked, row);
    }
    if (area.height > 0) {
        area.width--;
        widget_scroll_marks(canvas, area, first_row, rows);
    }
}
