#include "formats/source.h"

static dmk_status read_text(void *context, char *bytes, size_t capacity, size_t *length,
                            struct fault *fault)
{
    (void)fault;
    struct span *text = context;
    *length = min_size(capacity, text->length);
    if (*length > 0) {
        memcpy(bytes, text->start, *length);
        *text = span_after(*text, *length);
    }
    return DMK_OK;
}

struct source source_of_text(struct span *text)
{
    return (struct source){read_text, text};
}
