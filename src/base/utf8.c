#include "base/utf8.h"

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The length of the sequence that this byte starts, or 0 if it starts none. */
static int sequence_length(char first)
{
    const unsigned char byte = (unsigned char)first;
    if (byte < 0x80) {
        return 1;
    }
    if (byte < 0xC2 || byte > 0xF4) {
        return 0;
    }
    return 2 + (byte >= 0xE0) + (byte >= 0xF0);
}

static int encoded_length(int32_t character)
{
    return 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

int32_t utf8_next(const char **text, const char *end)
{
    const char *start = (*text)++;
    const int length = sequence_length(*start);
    if (length == 1) {
        return *start;
    }
    if (length == 0 || end - start < length) {
        return UTF8_INVALID;
    }
    int32_t character = (unsigned char)*start & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if (!is_continuation(start[i])) {
            return UTF8_INVALID;
        }
        character = character << 6 | (start[i] & 0x3F);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (encoded_length(character) != length || surrogate || character > 0x10FFFF) {
        return UTF8_INVALID;
    }
    *text = start + length;
    return character;
}

void utf8_add(struct buffer *buffer, int32_t character)
{
    static const unsigned char first_marks[] = {0, 0, 0xC0, 0xE0, 0xF0};
    const int length = encoded_length(character);
    unsigned char bytes[4];
    for (int i = length - 1; i > 0; i--) {
        bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (unsigned char)(first_marks[length] | character);
    buffer_add_bytes(buffer, bytes, (size_t)length);
}

bool utf8_is_valid(const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        if (utf8_next(&text, end) == UTF8_INVALID) {
            return false;
        }
    }
    return true;
}

size_t utf8_whole_length(const char *text, size_t length)
{
    for (size_t tail = 1; tail <= 3 && tail <= length; tail++) {
        const char byte = text[length - tail];
        if (!is_continuation(byte)) {
            return (size_t)sequence_length(byte) > tail ? length - tail : length;
        }
    }
    return length;
}

static bool is_printable(int32_t character)
{
    const bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders;
}

void utf8_add_printable(struct buffer *buffer, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const int32_t character = utf8_next(&text, end);
        if (character == '\t' || character == '\n' || character == '\r') {
            buffer_add_char(buffer, ' ');
        } else {
            utf8_add(buffer, is_printable(character) ? character : UTF8_REPLACEMENT);
        }
    }
}
