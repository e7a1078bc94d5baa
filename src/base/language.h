/* The one place where messages become words. A NULL language is English. */
#pragma once

#include "base/message.h"

struct translation {
    const char *id;
    const char *words;
    const char *plural_words; /* NULL unless the id is a count in a language with plurals */
};

struct language {
    const char *code;
    const char *piece_letters;              /* for king, queen, rook, bishop and knight */
    const struct translation *translations; /* sorted by id */
    size_t translation_count;
};

#define ENGLISH_PIECE_LETTERS "KQRBN"

const char *language_translate(const struct language *language, const char *id);

/* Adds moves in standard notation, with the language's piece letters. */
void language_write_moves(const struct language *language, const char *moves, struct buffer *out);

void message_write(const struct message *message, const struct language *language,
                   struct buffer *out);

/* A message in words, as a value: puts(message_words(&message, language).text). */
struct words {
    char text[1024];
};

struct words message_words(const struct message *message, const struct language *language);
