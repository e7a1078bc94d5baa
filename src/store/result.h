/* A game's result, as the library sorts games. A lone player is White, and loses to Black. */
#pragma once

#include "core/outcome.h"

/* The index of positions stores these numbers. */
enum result { RESULT_WHITE, RESULT_BLACK, RESULT_DRAW, RESULT_UNFINISHED, RESULT_KINDS };

enum result result_of_outcome(const struct game *game, struct outcome outcome);
dmk_colour result_winner(const struct game *game, enum result result);

/* "white", "black", "draw" or "unfinished". */
const char *result_code(enum result result);

/* RESULT_KINDS if there is no such code. */
enum result result_of_code(struct span code);
