/* Tactics in words. */
#pragma once

#include "chess/coach/tactics.h"

/* Sets the text of a reason whose proof is set. */
void chess_describe_tactic(const struct evidence *evidence, const struct chess_line *line,
                           const struct tactic *tactic, struct reason *reason);

/* "a rook for a bishop", or at worst "material". */
struct message chess_name_gain(const struct chess_board *start, const struct chess_board *end,
                               dmk_colour gainer);
