/* A game's result, as the library sorts games. A lone player is White, and loses to Black. */
#pragma once

#include "core/outcome.h"

/* The index of positions stores these numbers. */
enum scoreline {
    SCORELINE_WHITE,
    SCORELINE_BLACK,
    SCORELINE_DRAW,
    SCORELINE_UNFINISHED,
    SCORELINE_KINDS
};

enum scoreline scoreline_of_outcome(const struct game *game, struct outcome outcome);
dmk_colour scoreline_winner(const struct game *game, enum scoreline result);

/* "white", "black", "draw" or "unfinished". */
const char *scoreline_code(enum scoreline result);

/* SCORELINE_KINDS if there is no such code. */
enum scoreline scoreline_of_code(struct span code);

/* "White won", as a phrase. */
const char *scoreline_name(const struct game *game, enum scoreline result);
