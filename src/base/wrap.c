#include "base/wrap.h"

#include "base/utf8.h"

static bool is_wide(int32_t character)
{
    static const int32_t ranges[][2] = {{0x1100, 0x115F},   {0x2E80, 0xA4CF},  {0xAC00, 0xD7A3},
                                        {0xF900, 0xFAFF},   {0xFF00, 0xFF60},  {0xFFE0, 0xFFE6},
                                        {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (character >= ranges[i][0] && character <= ranges[i][1]) {
            return true;
        }
    }
    return false;
}

static int character_columns(int32_t character)
{
    const bool combines =
        (character >= 0x300 && character <= 0x36F) || (character >= 0xFE00 && character <= 0xFE0F);
    if (combines) {
        return 0;
    }
    return is_wide(character) ? 2 : 1;
}

int text_columns(struct span text)
{
    int columns = 0;
    const char *end = text.start + text.length;
    for (const char *next = text.start; next < end;) {
        columns += character_columns(utf8_next(&next, end));
    }
    return columns;
}

static bool is_among(int32_t character, const char *characters)
{
    for (const char *const end = characters + strlen(characters); characters < end;) {
        if (utf8_next(&characters, end) == character) {
            return true;
        }
    }
    return false;
}

bool wrap_may_break(int32_t before, int32_t after)
{
    return (is_wide(before) || is_wide(after)) && !is_among(before, " (（“《「") &&
           !is_among(after, ",.:;!?)%，。、：；！？）”》」…");
}

struct span wrap_take_line(struct span *text, int columns)
{
    const char *end = text->start + text->length;
    const char *last_break = NULL;
    const char *cut = end;
    int32_t previous = 0;
    int used = 0;
    for (const char *next = text->start; next < end && cut == end;) {
        const char *here = next;
        const int32_t character = utf8_next(&next, end);
        if (here > text->start && (character == ' ' || wrap_may_break(previous, character))) {
            last_break = here;
        }
        previous = character;
        used += character_columns(character);
        if (character == '\n') {
            cut = here;
        } else if (used > columns && here > text->start) {
            cut = last_break != NULL ? last_break : here;
        }
    }
    const struct span line = {text->start, (size_t)(cut - text->start)};
    *text = span_after(*text, line.length + (cut < end && is_space(*cut) ? 1 : 0));
    return line;
}

void wrap_add(struct buffer *out, const char *text, int indent, int width)
{
    struct span rest = span_of(text);
    do {
        const struct span line = wrap_take_line(&rest, width - indent);
        buffer_add_bytes(out, line.start, line.length);
        buffer_printf(out, "\n%*s", rest.length > 0 ? indent : 0, "");
    } while (rest.length > 0);
}
