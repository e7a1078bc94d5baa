#include "base/language.h"

#include <errno.h>
#include <stdlib.h>

#ifdef _WIN32
#define strerror_r(error, text, size) strerror_s(text, size, error)
#endif

static int compare_ids(const void *id, const void *entry)
{
    return strcmp(id, ((const struct translation *)entry)->id);
}

static const struct translation *find(const struct language *language, const char *id)
{
    if (language == NULL || language->translation_count == 0) {
        return NULL;
    }
    return bsearch(id, language->translations, language->translation_count,
                   sizeof(struct translation), compare_ids);
}

static const char *without_context(const char *id)
{
    const char *end = strchr(id, '\004');
    return end != NULL ? end + 1 : id;
}

const char *language_translate(const struct language *language, const char *id)
{
    const struct translation *translation = find(language, id);
    return translation != NULL ? translation->words : without_context(id);
}

const char *language_letters(const struct language *language)
{
    return language != NULL ? language->piece_letters : ENGLISH_PIECE_LETTERS;
}

char language_english_letter(const struct language *language, char letter)
{
    const char *letters = language_letters(language);
    const char *own = is_letter(letter) ? strchr(letters, to_upper(letter)) : NULL;
    return own != NULL ? ENGLISH_PIECE_LETTERS[own - letters] : letter;
}

static const char *nth_string(const char *strings, int index)
{
    for (; index > 0; index--) {
        strings += strlen(strings) + 1;
    }
    return strings;
}

const char *translation_plural(const struct translation *translation, int plural)
{
    return nth_string(translation->words, plural);
}

/* A translation that lacks the form gives its usual words. */
static struct span in_form(const struct translation *translation, int plural, const char *form)
{
    if (form[0] != '\0' && translation->forms != NULL) {
        for (struct span rest = span_of(nth_string(translation->forms, plural)); rest.length > 0;) {
            struct span words = span_take_until(&rest, '|');
            if (span_is(span_take_until(&words, '='), form)) {
                return words;
            }
        }
    }
    return span_of(translation_plural(translation, plural));
}

static struct span pattern_of(const struct message_part *part, const char *form,
                              const struct language *language)
{
    const bool counts = part->kind == PART_COUNT;
    const struct translation *translation = find(language, part->id);
    if (translation == NULL) {
        return span_of(counts && part->number != 1 ? part->plural_id : without_context(part->id));
    }
    return in_form(translation, counts ? language->plural_form(part->number) : 0, form);
}

void language_write_moves(const struct language *language, const char *moves, struct buffer *out)
{
    static const char english[] = ENGLISH_PIECE_LETTERS;
    const char *letters = language_letters(language);
    for (; *moves != '\0'; moves++) {
        const char *letter = strchr(english, *moves);
        buffer_add_char(out, *(letter != NULL ? &letters[letter - english] : moves));
    }
}

/* The system translates its errors only for a locale that is generated, and for one at a time. */
static void write_system_error(int error, const struct language *language, struct buffer *out)
{
    static const struct {
        int error;
        const char *phrase;
    } common[] = {
        {EACCES, PHRASE("Permission denied")},
        {EADDRINUSE, PHRASE("Address already in use")},
        {ECONNREFUSED, PHRASE("Connection refused")},
        {EFBIG, PHRASE("File too large")},
        {EISDIR, PHRASE("Is a directory")},
        {ENOENT, PHRASE("No such file or directory")},
        {ENOSPC, PHRASE("No space left on device")},
        {ENOTDIR, PHRASE("Not a directory")},
        {EROFS, PHRASE("Read-only file system")},
    };
    for (int i = 0; i < COUNT_OF(common); i++) {
        if (common[i].error == error) {
            buffer_add(out, language_translate(language, common[i].phrase));
            return;
        }
    }
    char text[128];
    if (strerror_r(error, text, sizeof text) == 0) {
        buffer_add(out, text);
    } else {
        buffer_add_number(out, error);
    }
}

/* The index of the `number`th argument of the phrase at `phrase`, or -1 if it has none. */
static int argument_index(const struct message *message, int phrase, int number)
{
    const int end = min_int(phrase + message->parts[phrase].size, message->count);
    int index = phrase + 1;
    for (; index < end && number > 0; number--) {
        index += message->parts[index].size;
    }
    return index < end ? index : -1;
}

/* "{0}" or "{0:form}". */
struct placeholder {
    int number;
    char form[16];
};

static bool take_placeholder(struct span *pattern, struct placeholder *placeholder)
{
    const size_t end = span_find(*pattern, "}");
    const char *text = pattern->start;
    if (end == pattern->length || text[0] != '{' || !is_digit(text[1]) ||
        (end > 2 && text[2] != ':')) {
        return false;
    }
    *placeholder = (struct placeholder){.number = text[1] - '0'};
    if (end > 2) {
        memcpy(placeholder->form, text + 3, min_size(end - 3, sizeof placeholder->form - 1));
    }
    *pattern = span_after(*pattern, end + 1);
    return true;
}

static const char *with_capital(struct placeholder *placeholder)
{
    placeholder->form[0] = to_upper(placeholder->form[0]);
    return placeholder->form[0] != '\0' ? placeholder->form : "Capital";
}

static void write_part(const struct message *message, int index, const char *form,
                       const struct language *language, struct buffer *out);

/* A form with a capital asks for one. Only our own words get it: "e4" and names stay as they are.
 */
static void write_phrase(const struct message *message, int index, const char *form,
                         const struct language *language, struct buffer *out)
{
    const struct message_part *part = &message->parts[index];
    struct span pattern = pattern_of(part, form, language);
    if (part->kind == PART_PHRASE && span_is(pattern, "{0}") &&
        argument_index(message, index, 0) >= 0) {
        write_part(message, index + 1, form, language, out); /* a mere wrapper hands the form on */
        return;
    }
    for (bool capital = is_upper(form[0]); pattern.length > 0; capital = false) {
        struct placeholder placeholder;
        if (!take_placeholder(&pattern, &placeholder)) {
            const size_t length = 1 + span_find(span_after(pattern, 1), "{");
            const size_t start = out->length;
            buffer_add_bytes(out, pattern.start, length);
            if (capital && out->length > start) {
                out->bytes[start] = to_upper(out->bytes[start]);
            }
            pattern = span_after(pattern, length);
            continue;
        }
        const int argument = argument_index(message, index, placeholder.number);
        if (part->kind == PART_COUNT) {
            buffer_add_number(out, part->number);
        } else if (argument >= 0) {
            write_part(message, argument, capital ? with_capital(&placeholder) : placeholder.form,
                       language, out);
        }
    }
}

static void write_part(const struct message *message, int index, const char *form,
                       const struct language *language, struct buffer *out)
{
    const struct message_part *part = &message->parts[index];
    switch (part->kind) {
    case PART_PHRASE:
    case PART_COUNT:
        write_phrase(message, index, form, language, out);
        break;
    case PART_NUMBER:
        buffer_add_number(out, part->number);
        break;
    case PART_TEXT:
        buffer_add(out, message->texts + part->number);
        break;
    case PART_MOVES:
        language_write_moves(language, message->texts + part->number, out);
        break;
    case PART_SYSTEM_ERROR:
        write_system_error((int)part->number, language, out);
        break;
    case PART_END:
    case PART_MESSAGE:
        break;
    }
}

void message_write(const struct message *message, const struct language *language,
                   struct buffer *out)
{
    if (!message_is_empty(message)) {
        write_part(message, 0, "", language, out);
    }
}

void message_write_line(struct message message, const struct language *language, struct buffer *out)
{
    message_write(&message, language, out);
    buffer_add_char(out, '\n');
}

struct words message_words(const struct message *message, const struct language *language)
{
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    message_write(message, language, &out);
    return words;
}
