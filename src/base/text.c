#include "base/text.h"

#include "base/utf8.h"

static struct span skip_spaces(struct span text)
{
    while (text.length > 0 && is_space(text.start[0])) {
        text = span_after(text, 1);
    }
    return text;
}

struct span span_trim(struct span text)
{
    text = skip_spaces(text);
    while (text.length > 0 && is_space(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

bool span_is(struct span text, const char *word)
{
    for (size_t i = 0; i < text.length; i++) {
        if (word[i] == '\0' || to_lower(text.start[i]) != to_lower(word[i])) {
            return false;
        }
    }
    return word[text.length] == '\0';
}

size_t span_find(struct span text, const char *part)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.start[i] == part[0] && span_starts_with(span_after(text, i), part)) {
            return i;
        }
    }
    return text.length;
}

struct span span_take_word(struct span *text)
{
    const struct span rest = skip_spaces(*text);
    size_t length = 0;
    while (length < rest.length && !is_space(rest.start[length])) {
        length++;
    }
    *text = span_after(rest, length);
    return (struct span){rest.start, length};
}

struct span span_take_until(struct span *text, char separator)
{
    struct span field = {text->start, 0};
    while (field.length < text->length && field.start[field.length] != separator) {
        field.length++;
    }
    *text = span_after(*text, min_size(field.length + 1, text->length));
    return field;
}

bool span_take_number(struct span *text, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    size_t length = 0;
    for (; length < text->length && is_digit(text->start[length]); length++) {
        const uint64_t digit = (uint64_t)(text->start[length] - '0');
        if (digit > most || value > (most - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    if (length == 0) {
        return false;
    }
    *text = span_after(*text, length);
    *number = value;
    return true;
}

bool span_to_int(struct span text, int least, int most, int *number)
{
    const bool negative = text.length > 0 && text.start[0] == '-';
    struct span digits = span_after(text, negative ? 1 : 0);
    uint64_t magnitude = 0;
    if (!span_take_number(&digits, UINT32_MAX, &magnitude) || digits.length > 0) {
        return false;
    }
    const int64_t value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    if (value < least || value > most) {
        return false;
    }
    *number = (int)value;
    return true;
}

bool span_to_thousandths(struct span text, int64_t most, int64_t *thousandths)
{
    struct span fraction = text;
    struct span whole = span_take_until(&fraction, '.');
    if (whole.length == 0 && fraction.length == 0) {
        return false;
    }
    uint64_t units = 0;
    span_take_number(&whole, (uint64_t)most / 1000, &units);
    uint64_t value = units * 1000;
    uint64_t weight = 100;
    for (size_t i = 0; i < fraction.length; i++, weight /= 10) {
        if (!is_digit(fraction.start[i])) {
            return false;
        }
        value += weight * (uint64_t)(fraction.start[i] - '0');
    }
    if (whole.length > 0 || value > (uint64_t)most) {
        return false;
    }
    *thousandths = (int64_t)value;
    return true;
}

/* The ASCII that stands for a typographic character, or NULL. */
static const char *plain_form(int32_t character)
{
    if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) {
        return "-";
    }
    if ((character >= 0x2000 && character <= 0x200A) || character == 0xA0 || character == 0x202F ||
        character == 0x3000) {
        return " ";
    }
    if ((character >= 0x200B && character <= 0x200F) || character == 0xFEFF) {
        return "";
    }
    if (character == 0xD7) {
        return "x";
    }
    return character == 0x2026 ? "..." : NULL;
}

void add_plain_punctuation(struct buffer *buffer, struct span text)
{
    const char *end = text.start + text.length;
    for (const char *next = text.start; next < end;) {
        const char *start = next;
        const char *plain = plain_form(utf8_next(&next, end));
        if (plain != NULL) {
            buffer_add(buffer, plain);
        } else {
            buffer_add_bytes(buffer, start, (size_t)(next - start));
        }
    }
}
