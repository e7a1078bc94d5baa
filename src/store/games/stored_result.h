/* A game's result, as the library stores it. In a game for one, a win is White's and a loss is
 * Black's. */
#pragma once

#include "core/outcome.h"

/* The index of positions stores these numbers. */
enum stored_result {
    STORED_RESULT_WHITE,
    STORED_RESULT_BLACK,
    STORED_RESULT_DRAW,
    STORED_RESULT_UNFINISHED,
    STORED_RESULT_KINDS
};

enum stored_result stored_result_of_outcome(const struct game *game, struct outcome outcome);
dmk_colour stored_result_winner(const struct game *game, enum stored_result result);

/* "white", "black", "draw" or "unfinished". */
const char *stored_result_code(enum stored_result result);

/* STORED_RESULT_KINDS if there is no such code. */
enum stored_result stored_result_of_code(struct span code);

/* "White won", as a phrase. */
const char *stored_result_name(const struct game *game, enum stored_result result);
