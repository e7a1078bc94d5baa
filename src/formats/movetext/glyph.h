/* The signs that books print beside a move, such as "+-". */
#pragma once

#include "formats/movetext/lexer.h"

enum { NOT_A_GLYPH = -1, SILENT_GLYPH = 0 /* it adds nothing to the move, like "e.p." */ };

/* The NAG that a sign stands for, or one of the above. */
int glyph_nag(const char *text);

/* "Nf3+-" is a move and a glyph. Returns the length of the move. */
size_t glyph_start(const struct plain_word *word);
