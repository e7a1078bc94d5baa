#include "base/language.h"

#include <errno.h>
#include <stdlib.h>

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
    const char *own = memchr(letters, to_upper(letter), strlen(letters));
    return own != NULL ? ENGLISH_PIECE_LETTERS[own - letters] : letter;
}

const char *translation_plural(const struct translation *translation, int form)
{
    const char *words = translation->words;
    for (; form > 0; form--) {
        words += strlen(words) + 1;
    }
    return words;
}

static struct span count_pattern(const struct language *language, const struct message_part *count)
{
    const struct translation *translation = find(language, count->id);
    if (translation == NULL) {
        return span_of(count->number == 1 ? count->id : count->plural_id);
    }
    return span_of(translation_plural(translation, language->plural_form(count->number)));
}

/* A phrase that lacks the form gives its usual words. */
static struct span phrase_pattern(const struct language *language, const char *id, const char *form)
{
    const struct translation *translation = form[0] != '\0' ? find(language, id) : NULL;
    if (translation != NULL && translation->forms != NULL) {
        for (struct span rest = span_of(translation->forms); rest.length > 0;) {
            struct span words = span_take_until(&rest, '|');
            if (span_is(span_take_until(&words, '='), form)) {
                return words;
            }
        }
    }
    return span_of(language_translate(language, id));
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

static void write_part(const struct message *message, int index, const char *form,
                       const struct language *language, struct buffer *out);

static void write_pattern(const struct message *message, int index, struct span pattern,
                          const struct language *language, struct buffer *out)
{
    const struct message_part *part = &message->parts[index];
    while (pattern.length > 0) {
        struct placeholder placeholder;
        if (!take_placeholder(&pattern, &placeholder)) {
            const size_t length = 1 + span_find(span_after(pattern, 1), "{");
            buffer_add_bytes(out, pattern.start, length);
            pattern = span_after(pattern, length);
            continue;
        }
        const int argument = argument_index(message, index, placeholder.number);
        const size_t start = out->length;
        if (part->kind == PART_COUNT) {
            buffer_add_number(out, part->number);
        } else if (argument >= 0) {
            write_part(message, argument, placeholder.form, language, out);
        }
        if (is_upper(placeholder.form[0]) && out->length > start) {
            out->bytes[start] = to_upper(out->bytes[start]);
        }
    }
}

static void write_part(const struct message *message, int index, const char *form,
                       const struct language *language, struct buffer *out)
{
    const struct message_part *part = &message->parts[index];
    switch (part->kind) {
    case PART_PHRASE:
        write_pattern(message, index, phrase_pattern(language, part->id, form), language, out);
        break;
    case PART_COUNT:
        write_pattern(message, index, count_pattern(language, part), language, out);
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

struct words message_words(const struct message *message, const struct language *language)
{
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    message_write(message, language, &out);
    return words;
}
