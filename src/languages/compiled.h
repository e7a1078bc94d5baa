/* What the build makes of the catalogues: see tools/catalogues/compile.c. */
#pragma once

#include "languages/languages.h"

struct compiled_language {
    struct language language; /* first, so that a pointer to it leads here */
    const struct app_word *app_words;
};

extern const struct compiled_language *const compiled_languages[];
extern const int compiled_language_count;
