#include "base/language.h"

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

const char *language_translate(const struct language *language, const char *id)
{
    const struct translation *translation = find(language, id);
    return translation != NULL ? translation->words : id;
}

static const char *count_pattern(const struct language *language, const struct message_part *count)
{
    const struct translation *translation = find(language, count->id);
    if (translation == NULL) {
        return count->number == 1 ? count->id : count->plural_id;
    }
    const bool plural = count->number != 1 && translation->plural_words != NULL;
    return plural ? translation->plural_words : translation->words;
}

void language_write_moves(const struct language *language, const char *moves, struct buffer *out)
{
    static const char english[] = ENGLISH_PIECE_LETTERS;
    const char *letters = language != NULL ? language->piece_letters : english;
    for (; *moves != '\0'; moves++) {
        const char *letter = strchr(english, *moves);
        buffer_add_char(out, *(letter != NULL ? &letters[letter - english] : moves));
    }
}

static void write_system_error(int error, struct buffer *out)
{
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

static void write_part(const struct message *message, int index, const struct language *language,
                       struct buffer *out);

static void write_pattern(const struct message *message, int index, const char *pattern,
                          const struct language *language, struct buffer *out)
{
    const struct message_part *part = &message->parts[index];
    while (*pattern != '\0') {
        if (pattern[0] != '{' || !is_digit(pattern[1]) || pattern[2] != '}') {
            const size_t length = 1 + strcspn(pattern + 1, "{");
            buffer_add_bytes(out, pattern, length);
            pattern += length;
            continue;
        }
        const int argument = argument_index(message, index, pattern[1] - '0');
        if (part->kind == PART_COUNT) {
            buffer_add_number(out, part->number);
        } else if (argument >= 0) {
            write_part(message, argument, language, out);
        }
        pattern += strlen("{0}");
    }
}

static void write_part(const struct message *message, int index, const struct language *language,
                       struct buffer *out)
{
    const struct message_part *part = &message->parts[index];
    switch (part->kind) {
    case PART_PHRASE:
        write_pattern(message, index, language_translate(language, part->id), language, out);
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
        write_system_error((int)part->number, out);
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
        write_part(message, 0, language, out);
    }
}

struct words message_words(const struct message *message, const struct language *language)
{
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    message_write(message, language, &out);
    return words;
}
