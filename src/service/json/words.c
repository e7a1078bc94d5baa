#include "languages/languages.h"
#include "json/catalogue.h"

/* Past this, the plural form of a count depends on its last two digits alone. */
enum { LISTED_COUNTS = 200 };

static json_t *list_languages(void)
{
    json_t *list = json_array();
    for (int i = 0; i < languages_count(); i++) {
        const struct language *language = languages_at(i);
        list = json_with_item(list, OBJECT({"code", json_string(language->code)},
                                           {"name", json_string(language->name)}));
    }
    return list;
}

static json_t *list_plural_forms(const struct language *language)
{
    json_t *list = json_array();
    for (int count = 0; count < LISTED_COUNTS; count++) {
        list = json_with_item(list, json_integer(language->plural_form(count)));
    }
    return list;
}

static json_t *list_words(const struct language *language)
{
    json_t *words = json_object();
    for (const struct app_word *word = languages_app_words(language); word->form_count > 0;
         word++) {
        const struct translation *translation = &language->translations[word->index];
        json_t *forms = json_array();
        for (int form = 0; form < word->form_count; form++) {
            forms = json_with_item(forms, json_string(translation_plural(translation, form)));
        }
        words = json_with(words, translation->id, forms);
    }
    return words;
}

json_t *json_of_words(const struct language *language)
{
    return OBJECT({"language", json_string(language->code)}, {"languages", list_languages()},
                  {"plural_forms", list_plural_forms(language)}, {"words", list_words(language)});
}
