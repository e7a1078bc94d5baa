/* Checks of what a reason says. They fail the test if the board does not bear it out. */
#pragma once

#include "core/motif.h"
#include "support/testing.h"

/* For a reason of any game. It needs the evidence's positions, but not its lines. */
void check_claim(const struct evidence *evidence, const struct reason *reason);

/* The rest is for the checks' own files. */

void check_chess_claim(const struct evidence *evidence, const struct reason *reason);
void check_draughts_claim(const struct evidence *evidence, const struct reason *reason);
void check_gomoku_claim(const struct evidence *evidence, const struct reason *reason);

/* `words` starts with what is won, as "a rook for 2 pawns", from `start` to the proof's end. */
void check_chess_spoils(const struct evidence *evidence, const struct reason *reason,
                        const struct position *start, const char *words);

struct position position_after(struct position position, struct move move);

/* After so many moves of the proof. */
struct position proof_position(const struct evidence *evidence, const struct reason *reason,
                               int ply);

/* The caller frees them. */
struct move_list moves_of(const struct position *position);

/* Fails the test unless each move is legal in its turn. */
void check_line_is_legal(struct position position, const struct move *moves, int length);
