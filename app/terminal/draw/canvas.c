#include "terminal/draw/canvas.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/utf8.h"
#include "base/wrap.h"

bool canvas_reset(struct canvas *canvas, int width, int height)
{
    const size_t count = (size_t)width * (size_t)height;
    struct canvas_cell *cells =
        array_reserve(canvas->cells, &canvas->capacity, count + 1, sizeof *cells);
    if (cells == NULL) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        cells[i] = (struct canvas_cell){' ', {INK_TEXT, INK_BACK, false}, NO_SPOT};
    }
    canvas->cells = cells;
    canvas->width = width;
    canvas->height = height;
    canvas->caret_x = -1;
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
}

struct canvas_cell *canvas_at(const struct canvas *canvas, int x, int y)
{
    const bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

/* A wide character goes as a whole when either of its cells is written over. */
static void break_wide_character(struct canvas *canvas, int x, int y)
{
    for (int second = x; second <= x + 1; second++) {
        struct canvas_cell *cell = canvas_at(canvas, second, y);
        if (cell != NULL && cell->character == 0 && second > 0) {
            cell[-1].character = ' ';
            cell->character = ' ';
        }
    }
}

static void put(struct canvas *canvas, int x, int y, struct style style, int32_t character)
{
    struct canvas_cell *cell = canvas_at(canvas, x, y);
    if (cell != NULL) {
        break_wide_character(canvas, x, y);
        style.back = style.back == INK_KEEP ? cell->style.back : style.back;
        cell->style = style;
        cell->character = character;
    }
}

void canvas_fill(struct canvas *canvas, struct area area, enum ink back)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            put(canvas, x, y, (struct style){INK_TEXT, back, false}, ' ');
        }
    }
}

void canvas_spot(struct canvas *canvas, struct area area, int spot)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct canvas_cell *cell = canvas_at(canvas, x, y);
            if (cell != NULL) {
                cell->spot = spot;
            }
        }
    }
}

void canvas_pixel(struct canvas *canvas, int x, int y, enum ink ink)
{
    struct canvas_cell *cell = y >= 0 ? canvas_at(canvas, x, y / 2) : NULL;
    if (cell == NULL) {
        return;
    }
    const enum ink upper =
        cell->character == UPPER_HALF_BLOCK ? cell->style.fore : cell->style.back;
    cell->style = y % 2 == 0 ? (struct style){ink, cell->style.back, false}
                             : (struct style){upper, ink, false};
    cell->character = cell->style.fore == cell->style.back ? ' ' : UPPER_HALF_BLOCK;
}

static int32_t nearest_ascii(int32_t character)
{
    enum { FIRST_ACCENTED = 0xC0 };
    static const char unaccented[] =
        "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
    if (character >= FIRST_ACCENTED && character - FIRST_ACCENTED < (int)strlen(unaccented)) {
        return unaccented[character - FIRST_ACCENTED];
    }
    return character <= '~' ? character : '?';
}

int canvas_span(struct canvas *canvas, int x, int y, int room, struct style style, struct span text)
{
    const char *end = text.start + text.length;
    int used = 0;
    for (const char *next = text.start; next < end;) {
        const char *start = next;
        int32_t character = utf8_next(&next, end);
        const int columns = text_columns((struct span){start, (size_t)(next - start)});
        if (used + columns > min_int(room, canvas->width - x)) {
            break;
        }
        character = character < ' ' ? '?' : character;
        for (int i = 0; i < columns; i++) {
            const int32_t whole = i == 0 ? character : 0;
            put(canvas, x + used++, y, style, canvas->unicode ? whole : nearest_ascii(character));
        }
    }
    return used;
}

int canvas_text_before(struct canvas *canvas, int end, int y, struct style style, const char *text)
{
    const int columns = text_columns(span_of(text));
    return canvas_text(canvas, end - columns, y, columns, style, text);
}

int canvas_paragraph(struct canvas *canvas, struct area area, struct style style, struct span text)
{
    int lines = 0;
    for (; text.length > 0 && lines < area.height; lines++) {
        canvas_span(canvas, area.x, area.y + lines, area.width, style,
                    wrap_take_line(&text, area.width));
    }
    return lines;
}

int canvas_count_lines(struct span text, int width)
{
    int lines = 0;
    for (; text.length > 0; lines++) {
        wrap_take_line(&text, width);
    }
    return lines;
}
