#include "base/charset.h"

#include <errno.h>
#include <iconv.h>

static iconv_t handle_of(charset_id charset)
{
    return (iconv_t)charset; // NOLINT(performance-no-int-to-ptr)
}

int charset_open(charset_id *charset, const char *name)
{
    *charset = (charset_id)iconv_open("UTF-8", name);
    if (*charset != -1) {
        return 0;
    }
    return errno == ENOMEM ? ENOMEM : EINVAL;
}

void charset_close(charset_id charset)
{
    iconv_close(handle_of(charset));
}

bool charset_convert(charset_id charset, struct span *text, struct buffer *out)
{
    int reason = E2BIG;
    while (reason == E2BIG) {
        char converted[1024];
        char *to = converted;
        size_t room = sizeof converted;
        char *from = (char *)text->start; /* iconv only reads it */
        const bool stopped =
            iconv(handle_of(charset), &from, &text->length, &to, &room) == SIZE_MAX;
        reason = stopped ? errno : 0;
        text->start = from;
        buffer_add_bytes(out, converted, sizeof converted - room);
    }
    return reason != EILSEQ || text->length == 0;
}
