/* What games of placed stones share: their position text, and a move that is one point.
 *
 * The text gives the rows from the top with `/` between, `x` for Black, `o` for White and numbers
 * for gaps, then `b` or `w` for the side to move: "x2/1o1/3 b". */
#pragma once

#include "core/steps.h"

enum { BLACK_STONE = 'x', WHITE_STONE = 'o', MAX_STONES_SIDE = 22 };

struct stones {
    int size;
    dmk_colour turn;
    char cells[MAX_STONES_SIDE * MAX_STONES_SIDE]; /* a stone or DMK_EMPTY, by cell index */
};

/* Takes a square board and the turn off the front of `text`. Without a turn, the stones tell. */
MUST_CHECK dmk_status stones_read(struct stones *stones, struct span *text, struct fault *fault);
void stones_write(const struct setup *setup, struct buffer *out);

/* Reads a point, and refuses one that is off the board or taken. */
MUST_CHECK dmk_status stones_read_free_point(const struct setup *setup, struct span text, int *cell,
                                             struct fault *fault);

static inline char stone_of(dmk_colour colour)
{
    return colour == DMK_BLACK ? BLACK_STONE : WHITE_STONE;
}
