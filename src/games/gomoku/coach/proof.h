/* Forced wins, in the form in which a teacher shows them: each threat is met by a block, and the
 * loser wastes no fours on delay. */
#pragma once

#include "core/motif.h"
#include "gomoku/engine/board.h"

enum { LONGEST_PROOF = 63 };

/* Points from the winner's first to the five. Where Black's only block is forbidden, it passes. */
struct proof {
    int length; /* 0 if there is none */
    uint16_t points[LONGEST_PROOF];
};

/* These are for the side to move in ordinary play, and return false if memory runs out. */

/* The shortest win by fours alone or by a double three, tried against every defence. It starts on
 * `first`, unless that is NO_POINT. A long one may be missed. */
bool gomoku_prove_win(const struct board *board, int first, struct proof *proof);

/* The engine's own win, if each of the winner's moves in it makes a threat. */
bool gomoku_trace_win(const struct board *board, struct forecast line, struct proof *proof);
