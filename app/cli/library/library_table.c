/* Stored games as a table for people. */
#include "base/utf8.h"
#include "base/wrap.h"
#include "cli/library/library_call.h"
#include "command/output.h"
#include "record/players.h"

enum { ID, GAME, DATE, WHITE, BLACK, RESULT, COLUMNS };

static const struct {
    const char *heading;
    int width;
} columns[COLUMNS] = {
    {PHRASE("Id"), 7},     {PHRASE("Game"), 15},  {PHRASE("Date"), 10},
    {PHRASE("White"), 16}, {PHRASE("Black"), 16}, {PHRASE("Result"), 0},
};

static size_t without_last_character(const char *text, size_t length)
{
    return utf8_whole_length(text, length - 1);
}

void library_add_cell(struct buffer *line, const char *text, int width)
{
    char cell[256];
    struct buffer out = buffer_over(cell, sizeof cell);
    utf8_add_printable(&out, text, strlen(text));
    struct span shown = span_of_buffer(&out);
    const int ellipsis = width > 0 && text_columns(shown) > width ? 1 : 0;
    while (ellipsis > 0 && text_columns(shown) + ellipsis > width) {
        shown.length = without_last_character(shown.start, shown.length);
    }
    buffer_add_bytes(line, shown.start, shown.length);
    buffer_add(line, ellipsis > 0 ? "…" : "");
    if (width > 0) {
        buffer_printf(line, "%*s ", width - text_columns(shown) - ellipsis, "");
    }
}

static void add_row(struct buffer *out, const char *const *cells)
{
    for (int i = 0; i < COLUMNS; i++) {
        library_add_cell(out, cells[i] != NULL ? cells[i] : "", columns[i].width);
    }
    buffer_add_char(out, '\n');
}

static struct words shown_name(const struct listed_game *game, const char *tag,
                               const struct language *language)
{
    const char *stored = tags_get(game->tags, tag);
    const struct message name = players_shown_name(stored != NULL ? stored : "");
    return message_words(&name, language);
}

dmk_status library_print_row(const struct listed_game *game, void *context, struct fault *fault)
{
    struct library_table *table = context;
    const struct language *language = table->call->language;
    struct buffer out = {0};
    const char *cells[COLUMNS];
    if (table->rows++ == 0) {
        for (int i = 0; i < COLUMNS; i++) {
            cells[i] = language_translate(language, columns[i].heading);
        }
        add_row(&out, cells);
    }
    char id[32];
    snprintf(id, sizeof id, "%lld", (long long)game->id);
    cells[ID] = id;
    cells[GAME] = game->game->name;
    cells[DATE] = tags_get(game->tags, "Date");
    const struct words white = shown_name(game, "White", language);
    const struct words black = shown_name(game, "Black", language);
    cells[WHITE] = white.text;
    cells[BLACK] = black.text;
    cells[RESULT] = language_translate(language, stored_result_name(game->game, game->result));
    add_row(&out, cells);
    return output_buffer(&out, fault);
}
