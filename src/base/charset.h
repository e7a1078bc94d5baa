/* Turns text into UTF-8 with the system's own tables: iconv, or the code pages of Windows. */
#pragma once

#include "base/text.h"

typedef intptr_t charset_id;

/* Takes a name as iconv would, in capitals. Gives 0, ENOMEM, or another errno if it is not known.
 */
MUST_CHECK int charset_open(charset_id *charset, const char *name);
void charset_close(charset_id charset);

/* Uses up `*text`, but for a character that is cut short at its end. Gives false, with the rest
 * left, at bytes that mean nothing. */
MUST_CHECK bool charset_convert(charset_id charset, struct span *text, struct buffer *out);
