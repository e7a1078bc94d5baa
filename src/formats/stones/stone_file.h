/* What the formats of the gomoku family share. They hold points and colours, but seldom the rule.
 */
#pragma once

#include "core/stones.h"
#include "formats/infer.h"

/* Reads the game under the user's rule, else the `named` one. If that is NULL too, the rule is
 * freestyle, or standard for a game that goes on past an overline. */
MUST_CHECK dmk_status stone_file_read(struct reading *reading, const struct game *named,
                                      struct attempt attempt, struct fault *fault);

/* Starts on an empty board, with no opening rule. A `size` of 0 leaves that to the settings. */
MUST_CHECK dmk_status stone_file_start(struct reading *reading, const struct game *game, int size,
                                       struct fault *fault);

/* Both count from 0 at the top left. */
MUST_CHECK dmk_status stone_file_play(struct reading *reading, int row, int column,
                                      struct fault *fault);

/* A pass, which is a null move where the rules have none. */
MUST_CHECK dmk_status stone_file_pass(struct reading *reading, struct fault *fault);

/* The cell on which `move` put a stone, or DMK_NO_CELL for a pass, a swap or an offer. */
int stone_placed(const struct position *before, struct move move, const struct position *after);

/* Whether a position has state beyond its stones and its turn, as under an opening rule. */
bool stone_position_has_more(struct span text);
