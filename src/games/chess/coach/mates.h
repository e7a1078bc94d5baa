/* Tests for the patterns of a mate, for the motifs. */
#pragma once

#include "chess/rules.h"

/* Whether the side to move is mated along its back rank, shut in by its own pieces. */
bool chess_is_back_rank_mate(const struct chess_board *board);

/* Whether the side to move can take on a square, but is mated on the back rank however it does. */
bool chess_taking_allows_back_rank_mate(const struct chess_board *board, int square);

/* Whether the side to move has a piece that would take or block the one that checks, but is pinned.
 */
bool chess_pin_upholds_check(const struct chess_board *board);

/* Whether the side to move, not in check, would be mated at once if it could pass. */
bool chess_faces_mate(const struct chess_board *board);
