#include "languages/languages.h"

#include <stdlib.h>

#include "languages/compiled.h"

static int english_plural_form(int64_t count)
{
    return count != 1;
}

static const struct compiled_language english = {
    .language = {"en", "English", ENGLISH_PIECE_LETTERS, english_plural_form, NULL, 0},
    .app_words = (const struct app_word[]){{0}},
};

int languages_count(void)
{
    return 1 + compiled_language_count;
}

const struct language *languages_at(int index)
{
    return index > 0 ? &compiled_languages[index - 1]->language : &english.language;
}

const struct language *languages_english(void)
{
    return &english.language;
}

const struct app_word *languages_app_words(const struct language *language)
{
    return ((const struct compiled_language *)language)->app_words;
}

static struct span without_country(struct span code)
{
    size_t length = 0;
    while (length < code.length && is_letter(code.start[length])) {
        length++;
    }
    return (struct span){code.start, length};
}

static const struct language *match(struct span code)
{
    const struct span wanted = without_country(span_trim(code));
    for (int i = 0; i < languages_count(); i++) {
        char own[8] = "";
        const struct span spoken = without_country(span_of(languages_at(i)->code));
        memcpy(own, spoken.start, min_size(spoken.length, sizeof own - 1));
        if (span_is(wanted, own)) {
            return languages_at(i);
        }
    }
    return NULL;
}

dmk_status languages_find(struct span code, const struct language **language, struct fault *fault)
{
    const struct language *found = match(code);
    if (found != NULL) {
        *language = found;
        return DMK_OK;
    }
    char listed[256];
    struct buffer codes = buffer_over(listed, sizeof listed);
    for (int i = 0; i < languages_count(); i++) {
        buffer_printf(&codes, "%s%s", i > 0 ? ", " : "", languages_at(i)->code);
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "there is no language \"{0}\": choose one of {1}",
                as_span(code), as_text(listed));
}

const struct language *languages_first_of(struct span codes, char separator)
{
    const struct language *found = NULL;
    while (found == NULL && codes.length > 0) {
        found = match(span_take_until(&codes, separator));
    }
    return found;
}

const char *languages_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0') {
            return value;
        }
    }
    return "";
}

const struct language *languages_of_environment(void)
{
    const char *locale = languages_locale("LC_MESSAGES");
    const char *wishes = getenv("LANGUAGE");
    const struct language *found = NULL;
    /* As in gettext, a script that sets LC_ALL=C gets English whatever LANGUAGE says. */
    if (wishes != NULL && strcmp(locale, "C") != 0 && strcmp(locale, "POSIX") != 0) {
        found = languages_first_of(span_of(wishes), ':');
    }
    found = found != NULL ? found : match(span_of(locale));
    return found != NULL ? found : languages_english();
}
