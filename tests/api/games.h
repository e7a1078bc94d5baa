/* Short ways to reach a game through the public API, and to look at it. */
#pragma once

#include <damoku/damoku.h>

#include "base/random.h"
#include "support/testing.h"

enum { MOST_MOVES = 2400 };

#define assert_works(call) assert_int_equal((call), DMK_OK)

/* `moves` are parted by spaces. `position` may be NULL. */
dmk_game *game_after(const char *name, const char *moves);
dmk_game *game_at(const char *name, const char *position, const char *language);

/* The first game of a file. */
dmk_game *game_read(const char *file);

dmk_move move_of(const dmk_game *game, const char *text);
const dmk_language *language_of(const char *code);

/* Plays any legal move, and returns false if there is none. */
bool play_at_random(dmk_game *game, struct random *random);

struct text {
    char text[8192];
};

struct text position_of(const dmk_game *game);
struct text written_as(const dmk_game *game, const char *format);
struct text text_of(const dmk_game *game, const dmk_move *move, dmk_notation notation);
