/* What material does not say about kings: how to hunt the last pieces down, and when that fails. */
#pragma once

#include "draughts/board.h"

/* Corrects `score` for a board with kings. It and the `lead` in material are from White's view. */
int draughts_judge_kings(const struct draughts_variant *variant, const struct draughts_board *board,
                         int lead, int score);

/* The part of that correction which rewards closing in on the last pieces. */
int draughts_hunt(const struct draughts_variant *variant, const struct draughts_board *board,
                  int lead);

/* Whether theory says that `strong` has too little to beat a king. */
bool draughts_cannot_win(const struct draughts_variant *variant, const struct draughts_board *board,
                         dmk_colour strong);
