/* A draughts board as Hub and DXP send it: the side to move, then a letter a square by number. */
#pragma once

#include "core/position.h"

/* A protocol's five letters, for a white man, a white king, a black man, a black king and an empty
 * square. A side goes by the letter of its king. */
#define HUB_SQUARE_LETTERS "wWbBe"
#define DXP_SQUARE_LETTERS "wWzZe"

void board_letters_write(const struct position *position, const char *letters, struct buffer *out);

/* `game` is of the draughts family. */
MUST_CHECK dmk_status board_letters_read(struct position *position, const struct game *game,
                                         struct span text, const char *letters,
                                         struct fault *fault);
