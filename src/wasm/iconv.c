/* iconv, to UTF-8 only, by the browser's own decoders: see iconv.js. The C library's tables would
 * be a sixth of the download. What cannot be decoded becomes U+FFFD, and is no error. */
#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "base/common.h"

enum { MOST_GROWTH = 3, LONGEST_CHARACTER = 4 }; /* in bytes */

int decoder_find(const char *name);
size_t decoder_run(int index, const char *from, size_t *length, char *to, size_t room);

iconv_t iconv_open(const char *to, const char *from)
{
    const intptr_t index = strcmp(to, "UTF-8") == 0 ? decoder_find(from) : -1;
    errno = index < 0 ? EINVAL : errno;
    return (iconv_t)index; // NOLINT(performance-no-int-to-ptr)
}

size_t iconv(iconv_t handle, char **restrict from, size_t *restrict left, char **restrict to,
             size_t *restrict room)
{
    while (*left > 0) {
        if (*room < MOST_GROWTH * LONGEST_CHARACTER) {
            errno = E2BIG;
            return SIZE_MAX;
        }
        /* Whole units of UTF-16 and UTF-32, so as to stay in step even with nonsense. */
        const size_t most = *room / MOST_GROWTH / LONGEST_CHARACTER * LONGEST_CHARACTER;
        size_t used = min_size(*left, most);
        const size_t written = decoder_run((int)(intptr_t)handle, *from, &used, *to, *room);
        if (used == 0) {
            errno = *left < LONGEST_CHARACTER ? EINVAL : EILSEQ;
            return SIZE_MAX;
        }
        *from += used;
        *left -= used;
        *to += written;
        *room -= written;
    }
    return 0;
}

/* A decoder is small, and stays for the next file. */
int iconv_close(iconv_t handle)
{
    (void)handle;
    return 0;
}
