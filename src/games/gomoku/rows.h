/* Rows of stones on a plain board: fives, and the points that renju forbids. */
#pragma once

#include "core/stones.h"
#include "gomoku/five.h"

/* Whether the stone on `cell` is part of a winning row. */
bool gomoku_stone_wins(const struct stones *stones, enum gomoku_rule rule, int cell);

enum foul { FOUL_NONE, FOUL_OVERLINE, FOUL_DOUBLE_FOUR, FOUL_DOUBLE_THREE };

/* Why renju forbids a black stone on this empty point. It tries stones out on the board, and
 * leaves it as it was. */
enum foul gomoku_foul(struct stones *stones, int cell);

/* Every empty point that is a foul: far quicker than asking about each. */
struct cell_set gomoku_fouls(struct stones stones);
