/* A charset is the number of a code page. Windows converts neither UTF-16 nor UTF-32, and does not
 * tell where a text goes wrong, so this takes a character at a time. */
#include "base/charset.h"

#include <errno.h>
#include <windows.h>

#include "base/utf8.h"

enum {
    UTF_16LE = 1200,
    UTF_16BE = 1201,
    UTF_32LE = 12000,
    UTF_32BE = 12001,
    GBK = 936,
    GB18030 = 54936,
    BEFORE_ISO_8859 = 28590
};

/* What is read in place of a character. */
enum { INVALID = UTF8_INVALID, CUT_SHORT = -2 };

static int page_named(const char *name)
{
    static const struct {
        const char *name;
        int page;
    } pages[] = {
        {"UTF8", CP_UTF8},   {"UTF16", UTF_16LE},   {"UTF16LE", UTF_16LE}, {"UTF16BE", UTF_16BE},
        {"UTF32", UTF_32LE}, {"UTF32LE", UTF_32LE}, {"UTF32BE", UTF_32BE}, {"ASCII", 20127},
        {"USASCII", 20127},  {"LATIN2", 28592},     {"LATIN9", 28605},     {"KOI8R", 20866},
        {"KOI8U", 21866},    {"MACINTOSH", 10000},  {"GB18030", GB18030},  {"EUCCN", GBK},
        {"BIG5", 950},       {"SHIFTJIS", 932},     {"SJIS", 932},         {"WINDOWS31J", 932},
        {"EUCJP", 20932},    {"EUCKR", 949},        {"UHC", 949},
    };
    static const struct {
        const char *prefix;
        int first;
    } series[] = {{"CP", 0}, {"WINDOWS", 0}, {"IBM", 0}, {"ISO8859", BEFORE_ISO_8859}};

    for (int i = 0; i < COUNT_OF(pages); i++) {
        if (strcmp(name, pages[i].name) == 0) {
            return pages[i].page;
        }
    }
    for (int i = 0; i < COUNT_OF(series); i++) {
        /* The lowest numbers stand for whatever page the user has. */
        const int least = series[i].first > 0 ? 1 : CP_SYMBOL + 1;
        int number = 0;
        if (span_starts_with(span_of(name), series[i].prefix) &&
            span_to_int(span_of(name + strlen(series[i].prefix)), least, UINT16_MAX, &number)) {
            return series[i].first + number;
        }
    }
    return 0;
}

static size_t unit_bytes(charset_id page)
{
    if (page == UTF_32LE || page == UTF_32BE) {
        return 4;
    }
    return page == UTF_16LE || page == UTF_16BE ? 2 : 1;
}

/* The pages that keep a state between characters refuse MB_ERR_INVALID_CHARS. */
static bool is_usable(int page)
{
    return unit_bytes(page) > 1 ||
           (page > 0 && MultiByteToWideChar((UINT)page, MB_ERR_INVALID_CHARS, "a", 1, NULL, 0) > 0);
}

int charset_open(charset_id *charset, const char *name)
{
    char letters[32];
    struct buffer bare = buffer_over(letters, sizeof letters);
    for (const char *at = name; *at != '\0'; at++) {
        buffer_add_bytes(&bare, at, *at != '-' && *at != '_');
    }
    const int page = page_named(buffer_text(&bare));
    *charset = page == GB18030 && !is_usable(page) ? GBK : page;
    return is_usable((int)*charset) ? 0 : EINVAL;
}

void charset_close(charset_id charset)
{
    (void)charset;
}

static int32_t join_surrogates(uint32_t high, uint32_t low)
{
    return IS_SURROGATE_PAIR(high, low)
               ? (int32_t)(0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF))
               : INVALID;
}

static uint32_t unit_at(charset_id page, const char *bytes)
{
    const size_t size = unit_bytes(page);
    const bool is_big_endian = page == UTF_16BE || page == UTF_32BE;
    uint32_t unit = 0;
    for (size_t i = 0; i < size; i++) {
        unit = unit << 8 | (unsigned char)bytes[is_big_endian ? i : size - 1 - i];
    }
    return unit;
}

static int32_t read_wide(charset_id page, struct span text, size_t *length)
{
    *length = unit_bytes(page);
    if (text.length < *length) {
        return CUT_SHORT;
    }
    const uint32_t unit = unit_at(page, text.start);
    if (*length == 2 && IS_HIGH_SURROGATE(unit)) {
        *length = 4;
        return text.length < 4 ? CUT_SHORT : join_surrogates(unit, unit_at(page, text.start + 2));
    }
    const bool is_valid = unit <= 0x10FFFF && !IS_HIGH_SURROGATE(unit) && !IS_LOW_SURROGATE(unit);
    return is_valid ? (int32_t)unit : INVALID;
}

/* The shortest run of bytes that means something is the character. */
static int32_t read_narrow(UINT page, struct span text, size_t *length)
{
    CPINFO about = {.MaxCharSize = 1};
    for (*length = 1; *length <= about.MaxCharSize; ++*length) {
        if (*length > text.length) {
            return CUT_SHORT;
        }
        wchar_t units[2];
        const int count =
            MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, text.start, (int)*length, units, 2);
        if (count > 0) {
            return count == 1 ? units[0] : join_surrogates(units[0], units[1]);
        }
        GetCPInfo(page, &about);
    }
    return INVALID;
}

static int32_t read_utf8(struct span text, size_t *length)
{
    const char *next = text.start;
    const int32_t character = utf8_next(&next, text.start + text.length);
    *length = (size_t)(next - text.start);
    return utf8_whole_length(text.start, text.length) == 0 ? CUT_SHORT : character;
}

static int32_t read_character(charset_id page, struct span text, size_t *length)
{
    if (page == CP_UTF8) {
        return read_utf8(text, length);
    }
    return unit_bytes(page) > 1 ? read_wide(page, text, length)
                                : read_narrow((UINT)page, text, length);
}

bool charset_convert(charset_id charset, struct span *text, struct buffer *out)
{
    while (text->length > 0) {
        size_t length = 0;
        const int32_t character = read_character(charset, *text, &length);
        if (character < 0) {
            return character == CUT_SHORT;
        }
        utf8_add(out, character);
        *text = span_after(*text, length);
    }
    return true;
}
