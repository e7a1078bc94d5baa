#include "terminal/draw/widgets.h"

#include "base/utf8.h"
#include "base/wrap.h"

static int hint_columns(const struct canvas *canvas, const struct key_hint *hint)
{
    return text_columns(span_of(canvas_phrase(canvas, hint->key))) + 1 +
           text_columns(span_of(canvas_phrase(canvas, hint->label)));
}

/* A bar that is too long keeps only its first hints, with the way out and the help. */
static bool is_shown(const struct key_hint *hints, int index, int kept)
{
    const char *key = hints[index].key;
    return index < kept || strcmp(key, "Esc") == 0 || strcmp(key, "F1") == 0;
}

static int bar_columns(const struct canvas *canvas, const struct key_hint *hints, int count,
                       int kept, int gap)
{
    int columns = -gap;
    for (int i = 0; i < count; i++) {
        columns += is_shown(hints, i, kept) ? hint_columns(canvas, &hints[i]) + gap : 0;
    }
    return columns;
}

void widget_key_bar(struct canvas *canvas, const struct key_hint *hints, int count)
{
    enum { WIDEST_GAP = 3 };
    const int y = canvas->height - 1;
    int kept = count;
    while (kept > 1 && bar_columns(canvas, hints, count, kept, 1) > canvas->width) {
        kept--;
    }
    int gap = WIDEST_GAP;
    while (gap > 1 && bar_columns(canvas, hints, count, kept, gap) + gap > canvas->width) {
        gap--;
    }
    canvas_fill(canvas, (struct area){0, y, canvas->width, 1}, INK_PANEL);
    int x = max_int((canvas->width - bar_columns(canvas, hints, count, kept, gap)) / 2, 0);
    for (int i = 0; i < count; i++) {
        if (!is_shown(hints, i, kept)) {
            continue;
        }
        const int columns = hint_columns(canvas, &hints[i]);
        const int key = canvas_text(canvas, x, y, columns, bold_style_of(INK_ACCENT),
                                    canvas_phrase(canvas, hints[i].key));
        canvas_text(canvas, x + key + 1, y, columns, style_of(INK_TEXT),
                    canvas_phrase(canvas, hints[i].label));
        canvas_spot(canvas, (struct area){x, y, columns, 1}, hints[i].spot);
        x += columns + gap;
    }
}

struct area widget_frame(struct canvas *canvas, const char *title)
{
    enum { WIDEST = 130, TALLEST = 44, ROOMY_HEIGHT = 26 };
    const int width = min_int(canvas->width - 2, WIDEST);
    const int x = (canvas->width - width) / 2;
    canvas_fill(canvas, (struct area){0, 0, canvas->width, 1}, INK_PANEL);
    canvas_text(canvas, x, 0, width, bold_style_of(INK_ACCENT), title);
    const int height = min_int(canvas->height - (canvas->height < ROOMY_HEIGHT ? 3 : 4), TALLEST);
    return (struct area){x, (canvas->height - height + 1) / 2, width, height};
}

void widget_scroll_marks(struct canvas *canvas, struct area list, int first, int count)
{
    const int x = list.x + list.width;
    if (first > 0) {
        canvas_text(canvas, x, list.y, 1, style_of(INK_ACCENT), canvas_symbol(canvas, "▲", "^"));
    }
    if (first + list.height < count) {
        canvas_text(canvas, x, list.y + list.height - 1, 1, style_of(INK_ACCENT),
                    canvas_symbol(canvas, "▼", "v"));
    }
}

void widget_typed_line(struct canvas *canvas, struct area row, const char *text)
{
    const int room = row.width - 3;
    while (*text != '\0' && text_columns(span_of(text)) > room) {
        utf8_next(&text, text + strlen(text));
    }
    canvas_fill(canvas, (struct area){row.x, row.y, row.width, 1}, INK_PANEL);
    canvas_text(canvas, row.x, row.y, 1, bold_style_of(INK_ACCENT), ">");
    canvas->caret_x =
        row.x + 2 + canvas_text(canvas, row.x + 2, row.y, room, bold_style_of(INK_TEXT), text);
    canvas->caret_y = row.y;
}

bool widget_edit_text(char *text, size_t size, struct input input)
{
    const size_t length = strlen(text);
    if (input.kind == INPUT_CHARACTER) {
        struct buffer rest = buffer_over(text + length, size - length);
        utf8_add(&rest, input.value);
    } else if (input.kind == INPUT_BACKSPACE && length > 0) {
        text[utf8_whole_length(text, length - 1)] = '\0';
    }
    return input.kind == INPUT_CHARACTER || input.kind == INPUT_BACKSPACE;
}

int widget_spot_of(struct input input, const struct key_binding *keys, int count)
{
    if (input.kind == INPUT_CHARACTER && is_upper(input.value)) {
        input.value += 'a' - 'A';
    }
    for (int i = 0; i < count; i++) {
        const struct input key = keys[i].key;
        if (key.kind == input.kind && (key.value == 0 || key.value == input.value)) {
            return keys[i].spot;
        }
    }
    return input.kind == INPUT_CLICK ? input.value : NO_SPOT;
}

int widget_scroll_step(struct input input, int page)
{
    enum { ALL_THE_WAY = 1 << 20 };
    switch (input.kind) {
    case INPUT_UP:
    case INPUT_WHEEL_UP:
        return -1;
    case INPUT_DOWN:
    case INPUT_WHEEL_DOWN:
        return 1;
    case INPUT_PAGE_UP:
        return -page;
    case INPUT_PAGE_DOWN:
        return page;
    case INPUT_HOME:
        return -ALL_THE_WAY;
    case INPUT_END:
        return ALL_THE_WAY;
    default:
        return 0;
    }
}
