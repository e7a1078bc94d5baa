/* The version, the list of games, and the helpers that all public functions share. */
#include "api/handles.h"
#include "base/language.h"
#include "games/catalogue.h"

const char *dmk_version(void)
{
    return DAMOKU_VERSION;
}

const char *dmk_catalogue(int index)
{
    return index >= 0 && index < catalogue_count() ? catalogue_game(index)->name : NULL;
}

dmk_status api_report(dmk_status status, const struct fault *fault, dmk_error *error)
{
    if (status != DMK_OK && error != NULL) {
        error->status = status;
        error->line = fault->line;
        struct buffer words = buffer_over(error->message, sizeof error->message);
        message_write(&fault->cause, NULL, &words);
    }
    return status;
}

dmk_status api_check_size(size_t size, size_t least, const char *type, struct fault *fault)
{
    if (size < least) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "set the size field of the {0} to its sizeof",
                    as_text(type));
    }
    return DMK_OK;
}

size_t api_copy_text(const char *text, char *out, size_t size)
{
    if (size > 0) {
        struct buffer copy = buffer_over(out, size);
        buffer_add(&copy, text);
    }
    return strlen(text);
}
