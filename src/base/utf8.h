/* UTF-8, read strictly. */
#pragma once

#include "base/buffer.h"

enum { UTF8_INVALID = -1, UTF8_REPLACEMENT = 0xFFFD };

/* Decodes the character at `*text`, which lies before `end`, and steps past it. A byte that starts
 * no valid sequence gives UTF8_INVALID, and is stepped over alone. */
int32_t utf8_next(const char **text, const char *end);

void utf8_add(struct buffer *buffer, int32_t character);
bool utf8_is_valid(const char *text, size_t length);

/* `length`, less a character that is cut short at the end. */
size_t utf8_whole_length(const char *text, size_t length);

/* Adds untrusted text so that it is safe to show on one line: white space becomes a space, and
 * invalid bytes, control characters and direction overrides become U+FFFD. */
void utf8_add_printable(struct buffer *buffer, const char *text, size_t length);
