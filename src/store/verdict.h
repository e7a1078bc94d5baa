/* A game's result, as the library sorts games. A lone player is White, and loses to Black. */
#pragma once

#include "core/outcome.h"

/* The index of positions stores these numbers. */
enum verdict { VERDICT_WHITE, VERDICT_BLACK, VERDICT_DRAW, VERDICT_UNFINISHED, VERDICT_KINDS };

enum verdict verdict_of_outcome(const struct game *game, struct outcome outcome);
dmk_colour verdict_winner(const struct game *game, enum verdict result);

/* "white", "black", "draw" or "unfinished". */
const char *verdict_code(enum verdict result);

/* VERDICT_KINDS if there is no such code. */
enum verdict verdict_of_code(struct span code);

/* "White won", as a phrase. */
const char *verdict_name(const struct game *game, enum verdict result);
