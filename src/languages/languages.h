/* The languages that Damoku speaks: English, and one for each catalogue in po/. */
#pragma once

#include "base/fault.h"
#include "base/language.h"

/* English comes first. */
int languages_count(void);
const struct language *languages_at(int index);
const struct language *languages_english(void);

/* Takes a code or a locale, whose country is ignored: "pt", "zh-CN", "de_AT.UTF-8". */
MUST_CHECK dmk_status languages_find(struct span code, const struct language **language,
                                     struct fault *fault);

/* The first of these codes that the program speaks, or NULL. */
const struct language *languages_first_of(struct span codes, char separator);

/* By LANGUAGE, LC_ALL, LC_MESSAGES and LANG, whether or not the system has that locale. */
const struct language *languages_of_environment(void);

/* The locale that the environment names for a category such as "LC_CTYPE". It may be empty. */
const char *languages_locale(const char *category);

/* A translation that the browser app uses. */
struct app_word {
    int index;      /* in the language's translations */
    int form_count; /* 1 unless it is a count; 0 ends a list */
};

const struct app_word *languages_app_words(const struct language *language);
