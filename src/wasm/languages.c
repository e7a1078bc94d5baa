/* The translations are files beside the module, and JavaScript brings each before it is first used:
 * see `needLanguage` in web/src/wasm/module.ts.
 *
 * For each message a file has a byte with its number of plurals, a byte that says whether the
 * browser app uses it, and then strings: its id, the words of each plural, and their forms. */
#include <stdlib.h>

#include "languages/compiled.h"
#include "wasm/export.h"

enum { LEAST_MESSAGE_BYTES = 6 };

/* The code of the first language that Damoku speaks in this list, if its file has yet to come. */
EXPORT const char *language_missing(const char *codes)
{
    const struct language *language = languages_first_of(span_of(codes), ',');
    const bool is_missing =
        language != NULL && language != languages_english() && language->translation_count == 0;
    return is_missing ? language->code : NULL;
}

/* Gives the first of that many strings, or NULL if the file is cut short. */
static const char *take_strings(struct span *file, int count)
{
    const char *first = file->start;
    for (int i = 0; i < count; i++) {
        if (file->length == 0) {
            return NULL;
        }
        span_take_until(file, '\0');
    }
    return first;
}

static size_t read_messages(struct span file, struct translation *translations,
                            struct app_word *app_words)
{
    size_t count = 0;
    while (file.length >= LEAST_MESSAGE_BYTES) {
        const int plurals = (unsigned char)file.start[0];
        if (file.start[1] != 0) {
            *app_words++ = (struct app_word){(int)count, plurals};
        }
        file = span_after(file, 2);
        struct translation *translation = &translations[count++];
        translation->id = take_strings(&file, 1);
        translation->words = take_strings(&file, plurals);
        translation->forms = take_strings(&file, plurals);
        if (translation->forms == NULL) {
            return 0;
        }
    }
    return count;
}

/* It keeps the bytes, which must have a NUL after them, for as long as the module lasts. */
EXPORT bool language_supply(const char *code, const char *bytes, size_t size)
{
    size_t most = 1; /* each message ends three strings or more */
    for (size_t i = 0; i < size; i++) {
        most += bytes[i] == '\0';
    }
    most = most / 3 + 2;
    struct translation *translations = calloc(most, sizeof *translations);
    struct app_word *app_words = calloc(most, sizeof *app_words);
    const size_t count = translations != NULL && app_words != NULL
                             ? read_messages((struct span){bytes, size}, translations, app_words)
                             : 0;
    if (count == 0) {
        free(translations);
        free(app_words);
        return false;
    }
    /* In this build the table is not constant. */
    struct compiled_language *own =
        (struct compiled_language *)languages_first_of(span_of(code), ',');
    own->language.translations = translations;
    own->language.translation_count = count;
    own->app_words = app_words;
    return true;
}
