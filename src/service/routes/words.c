/* The browser app's own text, in one client's language. */
#include "languages/languages.h"
#include "service/routes.h"
#include "json/catalogue.h"

static const struct language *choose(const struct request *request)
{
    const struct language *const wishes[] = {
        request->language,
        request->is_local ? request->service->options.language : NULL,
        request_language(request, "preferred"),
    };
    for (int i = 0; i < COUNT_OF(wishes); i++) {
        if (wishes[i] != NULL) {
            return wishes[i];
        }
    }
    return languages_english();
}

dmk_status words_get(struct request *request, struct fault *fault)
{
    return request_reply(request, json_of_words(choose(request)), fault);
}
