#include "formats/text/encoding.h"

#include <errno.h>

#include "base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    DOS_END_OF_FILE = 0x1A,
    FIRST_HIGH_LETTER = 0xC0,
    FIRST_THREE_BYTE_CHARACTER = 0x800,
    CLEAR_EVIDENCE = 3 /* enough for a line to speak for itself */
};

bool converter_open(struct converter *converter, struct span name)
{
    char wanted[sizeof converter->name] = "";
    if (name.length == 0 || name.length >= sizeof wanted) {
        return false;
    }
    for (size_t i = 0; i < name.length; i++) {
        wanted[i] = to_upper(name.start[i]);
        if (!is_letter(wanted[i]) && !is_digit(wanted[i]) && wanted[i] != '-' && wanted[i] != '_') {
            return false;
        }
    }
    if (strcmp(wanted, converter->name) == 0) {
        return true;
    }
    /* Files that name one of these often use the characters that its successor added. */
    const char *wider = wanted;
    if (span_is(name, "gb2312") || span_is(name, "gbk")) {
        wider = "GB18030";
    } else if (span_is(name, "latin1") || span_is(name, "latin-1") || span_is(name, "iso-8859-1")) {
        wider = "WINDOWS-1252";
    }
    charset_id charset = 0;
    errno = charset_open(&charset, wider);
    if (errno != 0) {
        return false;
    }
    converter_close(converter);
    converter->charset = charset;
    memcpy(converter->name, wanted, sizeof wanted);
    return true;
}

void converter_close(struct converter *converter)
{
    if (converter->name[0] != '\0') {
        charset_close(converter->charset);
    }
    *converter = (struct converter){0};
}

/* How far to step over what cannot be converted, so as to stay in step with the text. */
static size_t unit_bytes(const struct converter *converter)
{
    if (span_starts_with(span_of(converter->name), "UTF-32")) {
        return 4;
    }
    return span_starts_with(span_of(converter->name), "UTF-16") ? 2 : 1;
}

void converter_add(struct converter *converter, struct span *text, struct buffer *out)
{
    while (text->length > 0 && !charset_convert(converter->charset, text, out)) {
        utf8_add(out, UTF8_REPLACEMENT);
        *text = span_after(*text, min_size(unit_bytes(converter), text->length));
    }
}

dmk_status converter_require(struct converter *converter, const char *name, struct fault *fault)
{
    errno = 0;
    if (converter_open(converter, span_of(name))) {
        return DMK_OK;
    }
    if (errno == ENOMEM) {
        return fault_no_memory(fault);
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "this system does not know the encoding \"{0}\"",
                as_text(name));
}

dmk_status encoding_check(const char *name, struct fault *fault)
{
    struct converter converter = {0};
    TRY(converter_require(&converter, name, fault));
    converter_close(&converter);
    return DMK_OK;
}

void encoding_free(struct encoding *encoding)
{
    converter_close(&encoding->named);
    converter_close(&encoding->western);
    converter_close(&encoding->cyrillic);
    buffer_free(&encoding->scratch);
}

/* A stray byte, as where a name was cut short, does not make a line of UTF-8 something else. */
static bool passes_for_utf8(const struct encoding *encoding, struct span line)
{
    int64_t valid = 0;
    int64_t invalid = 0;
    bool long_ones = false;
    for (const char *at = line.start, *end = at + line.length; at < end;) {
        const int32_t character = utf8_next(&at, end);
        invalid += character == UTF8_INVALID;
        valid += character >= 0x80;
        long_ones |= character >= FIRST_THREE_BYTE_CHARACTER;
    }
    /* A short name in GB2312 may happen to be valid UTF-8, but then it is not Chinese. */
    const bool chinese = strncmp(encoding->named.name, "GB", 2) == 0;
    if (chinese && !long_ones) {
        return false;
    }
    return invalid == 0 || (valid > 2 * invalid && !chinese);
}

/* Ё and the letters of Ukrainian stand apart from the rest, where Windows-1252 has signs. */
static bool is_cyrillic_letter(char byte)
{
    return (unsigned char)byte >= FIRST_HIGH_LETTER ||
           (byte != '\0' && strchr("\xA8\xB8\xAA\xBA\xAF\xBF\xB2\xB3", byte) != NULL);
}

/* Cyrillic words are made of high bytes alone, whereas an accent stands among ASCII letters. One
 * before such a letter says less, since it may be a Russian piece: "Фd1". */
static int64_t cyrillic_evidence(struct span line)
{
    int64_t evidence = 0;
    for (size_t i = 1; i < line.length; i++) {
        const char first = line.start[i - 1];
        const char second = line.start[i];
        if (is_letter(first) && (unsigned char)second >= FIRST_HIGH_LETTER) {
            evidence -= CLEAR_EVIDENCE;
        } else if (is_cyrillic_letter(first)) {
            evidence += is_cyrillic_letter(second) - is_letter(second);
        }
    }
    return evidence;
}

/* The first line that needs it may say too little of itself, as with a lone initial. */
static void look_ahead(struct encoding *encoding, struct span following)
{
    while (!encoding->looked_ahead && following.length > 0) {
        const struct span line = span_take_until(&following, '\n');
        encoding->cyrillic_lead += passes_for_utf8(encoding, line) ? 0 : cyrillic_evidence(line);
    }
    encoding->looked_ahead = true;
}

static dmk_status choose_converter(struct encoding *encoding, struct span line,
                                   struct converter **converter, struct fault *fault)
{
    if (encoding->named.name[0] != '\0') {
        *converter = &encoding->named;
        return DMK_OK;
    }
    const int64_t evidence = cyrillic_evidence(line);
    encoding->cyrillic_lead += evidence;
    const bool clear = evidence >= CLEAR_EVIDENCE || evidence <= -CLEAR_EVIDENCE;
    const bool cyrillic = (clear ? evidence : encoding->cyrillic_lead) > 0;
    const char *name = cyrillic ? "windows-1251" : "windows-1252";
    *converter = cyrillic ? &encoding->cyrillic : &encoding->western;
    return converter_require(*converter, name, fault);
}

static void add_clean(struct buffer *out, struct span text)
{
    const char *end = text.start + text.length;
    const char *kept = text.start;
    for (const char *at = text.start; at < end;) {
        const char *start = at;
        const int32_t character = utf8_next(&at, end);
        const bool blank = character == '\f' || character == '\v' || character == DOS_END_OF_FILE;
        if (blank || character == BYTE_ORDER_MARK) {
            utf8_add_printable(out, kept, (size_t)(start - kept));
            buffer_add(out, blank ? " " : "");
            kept = at;
        }
    }
    utf8_add_printable(out, kept, (size_t)(end - kept));
}

dmk_status encoding_add_line(struct encoding *encoding, struct span line, struct span following,
                             struct buffer *out, struct fault *fault)
{
    struct buffer *scratch = &encoding->scratch;
    if (encoding->forced || !passes_for_utf8(encoding, line)) {
        struct converter *converter = NULL;
        look_ahead(encoding, following);
        TRY(choose_converter(encoding, line, &converter, fault));
        buffer_clear(scratch);
        converter_add(converter, &line, scratch);
        if (line.length > 0) {
            utf8_add(scratch, UTF8_REPLACEMENT);
        }
        line = span_of_buffer(scratch);
    }
    add_clean(out, line);
    return out->failed || scratch->failed ? fault_no_memory(fault) : DMK_OK;
}
