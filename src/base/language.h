/* The one place where messages become words. A NULL language is English. */
#pragma once

#include "base/message.h"

/* A sentence can ask for an argument in another form, for its gender and case: "{0:den}" is
 * "den Turm" or "die Dame", and "{0:Den}" begins a sentence. "{0:Capital}" does so with the
 * usual words. */
struct translation {
    const char *id;
    const char *words; /* for a count, each plural, one after the other's NUL */
    const char *forms; /* "|der=der Turm|den=den Turm", likewise; or NULL */
};

struct language {
    const char *code;                       /* as HTML has it: "de", "zh-CN" */
    const char *name;                       /* in the language itself */
    const char *piece_letters;              /* for king, queen, rook, bishop and knight */
    int (*plural_form)(int64_t count);      /* from 0 */
    const struct translation *translations; /* sorted by id */
    size_t translation_count;
};

#define ENGLISH_PIECE_LETTERS "KQRBN"

/* An id that has no translation stays English. */
const char *language_translate(const struct language *language, const char *id);

const char *language_letters(const struct language *language);

/* The English letter for one of the language's, in either case. Any other stays as it is. */
char language_english_letter(const struct language *language, char letter);

const char *translation_plural(const struct translation *translation, int plural);

/* Adds moves in standard notation, with the language's piece letters. */
void language_write_moves(const struct language *language, const char *moves, struct buffer *out);

void message_write(const struct message *message, const struct language *language,
                   struct buffer *out);

/* The same, and a newline. */
void message_write_line(struct message message, const struct language *language,
                        struct buffer *out);

/* A message in words, as a value: puts(message_words(&message, language).text). */
struct words {
    char text[1024];
};

struct words message_words(const struct message *message, const struct language *language);
