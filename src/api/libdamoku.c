/* The version, and the helpers that all public functions share. */
#include <stdlib.h>

#include "api/handles.h"

const char *dmk_version(void)
{
    return DAMOKU_VERSION;
}

void dmk_text_free(char *text)
{
    free(text);
}

void api_fill_error(dmk_status status, const struct fault *fault, const struct language *language,
                    dmk_error *error)
{
    error->status = status;
    error->line = fault->line;
    api_copy_message(&fault->cause, language, error->message, sizeof error->message);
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

size_t api_copy_message(const struct message *message, const struct language *language, char *out,
                        size_t size)
{
    return api_copy_text(message_words(message, language).text, out, size);
}

dmk_status api_give_text(dmk_status status, struct buffer *buffer, char **text, struct fault *fault)
{
    buffer_add_char(buffer, '\0'); /* so that an empty text has bytes too */
    status = status == DMK_OK && buffer->failed ? fault_no_memory(fault) : status;
    if (status == DMK_OK) {
        *text = buffer->bytes;
    } else {
        buffer_free(buffer);
    }
    return status;
}
