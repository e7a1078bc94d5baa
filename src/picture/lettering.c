#include "picture/lettering.h"

#include "base/utf8.h"
#include "base/wrap.h"

#define ELLIPSIS "\u2026"

enum {
    FIRST_WIDE_CHARACTER = 0x2000, /* dashes, figurines and the East Asian scripts lie above */
    LINE_ROOM = LETTERING_LINE_BYTES - sizeof ELLIPSIS,
    /* More than the lines can hold, so that a text that was cut to this gets its ellipsis. */
    TEXT_BYTES = (LETTERING_MAX_LINES + 1) * LETTERING_LINE_BYTES
};

static bool is_noncharacter(int32_t character)
{
    return (character >= 0xFDD0 && character <= 0xFDEF) || (character & 0xFFFE) == 0xFFFE;
}

void lettering_add_clean(struct buffer *out, const char *text)
{
    const char *const end = text + strlen(text);
    while (text < end && !out->failed) {
        const char *const start = text;
        if (is_noncharacter(utf8_next(&text, end))) {
            utf8_add(out, UTF8_REPLACEMENT);
        } else {
            utf8_add_printable(out, start, (size_t)(text - start));
        }
    }
}

static double character_width(int32_t character)
{
    if (character >= FIRST_WIDE_CHARACTER) {
        return 1.0;
    }
    if (character > '~') {
        return 0.7;
    }
    if (strchr(" !',./:;()Ifijlrt-", character) != NULL) {
        return 0.31;
    }
    if (strchr("%@MWmw", character) != NULL) {
        return 0.95;
    }
    return is_upper(character) ? 0.74 : 0.57;
}

double lettering_width(const char *text)
{
    double width = 0;
    for (const char *const end = text + strlen(text); text < end;) {
        width += character_width(utf8_next(&text, end));
    }
    return width;
}

/* The bytes at the front of `text` that fit a line, ending with a whole word if one fits. */
static size_t fitting_length(struct span text, double width)
{
    const char *const end = text.start + text.length;
    size_t last_break = 0;
    int32_t previous = 0;
    for (const char *next = text.start; next < end;) {
        const size_t length = (size_t)(next - text.start);
        const int32_t character = utf8_next(&next, end);
        if (character == ' ' || wrap_may_break(previous, character)) {
            last_break = length;
        }
        previous = character;
        width -= character_width(character);
        if (width < 0 || next - text.start > LINE_ROOM) {
            return last_break > 0 ? last_break : length;
        }
    }
    return text.length;
}

struct lines lettering_wrap(const char *text, double width, int most)
{
    char bytes[TEXT_BYTES];
    struct buffer clean = buffer_over(bytes, sizeof bytes);
    lettering_add_clean(&clean, text);

    struct lines lines = {0};
    struct span rest = span_trim(span_of(bytes));
    while (rest.length > 0 && lines.count < min_int(most, LETTERING_MAX_LINES)) {
        struct buffer line = buffer_over(lines.text[lines.count++], LETTERING_LINE_BYTES);
        size_t length = fitting_length(rest, width);
        const bool cut = lines.count == most && length < rest.length;
        if (cut) {
            length = fitting_length(rest, width - lettering_width(ELLIPSIS));
        }
        buffer_add_bytes(&line, rest.start, length);
        buffer_add(&line, cut ? ELLIPSIS : "");
        rest = span_trim(span_after(rest, length));
    }
    return lines;
}

void lettering_draw(struct canvas *canvas, struct label label, double width)
{
    const double boldness = label.bold ? LETTERING_BOLD_WIDTH : 1;
    const struct lines lines = lettering_wrap(label.text, width / (label.size * boldness), 1);
    if (lines.count > 0) {
        label.text = lines.text[0];
        canvas->label(canvas, &label);
    }
}
