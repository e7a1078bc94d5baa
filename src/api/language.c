/* Nothing else in libdamoku names the compiled translations, so a link of the layers that uses
 * none of these functions leaves them out. */
#include "api/handles.h"
#include "languages/languages.h"

const dmk_language *dmk_language_at(int index)
{
    return index >= 0 && index < languages_count() ? (const dmk_language *)languages_at(index)
                                                   : NULL;
}

dmk_status dmk_language_find(const char *code, const dmk_language **language, dmk_error *error)
{
    const struct language *found = NULL;
    struct fault fault;
    TRY(api_report(languages_find(span_of(code), &found, &fault), &fault, NULL, error));
    *language = (const dmk_language *)found;
    return DMK_OK;
}

const char *dmk_language_code(const dmk_language *language)
{
    return (language != NULL ? api_language(language) : languages_english())->code;
}

const char *dmk_language_name(const dmk_language *language)
{
    return (language != NULL ? api_language(language) : languages_english())->name;
}
