/* Fitting text to the columns of a terminal. */
#pragma once

#include "base/text.h"

/* How many columns the text takes: two for a Chinese character, none for a combining accent. */
int text_columns(struct span text);

/* Chinese has no spaces, so a line may also break between two characters, if one is Chinese. */
bool wrap_may_break(int32_t before, int32_t after);

/* Takes off the front of `text` as many whole words as fit in `columns`, or up to a newline, and
 * drops the space after them. A word that is too long is broken. */
struct span wrap_take_line(struct span *text, int columns);

/* Adds `text` in lines that end by column `width`. All but the first are indented by `indent`,
 * where the caller has already put the first. Each line ends with a newline. */
void wrap_add(struct buffer *out, const char *text, int indent, int width);
