/* How files name their games. */
#pragma once

#include "core/game.h"

/* The game of a Variant tag. "Standard" and the like name none, and give NULL. */
MUST_CHECK dmk_status variant_find(struct span name, const struct game **game, struct fault *fault);

/* The game of PDN's GameType tag, such as "20" or "21,B,8,8,N1,0". */
MUST_CHECK dmk_status game_type_find(struct span value, const struct game **game,
                                     struct fault *fault);

/* Whether a GameType tag has White begin a game in which Black usually does. */
bool game_type_swaps_start(struct span value, const struct game *game);

/* Each needs a game of draughts. */
int game_type_number(const struct game *game);
bool game_type_scores_two_points(const struct game *game);

/* The rule of the gomoku family that a free text such as "Renju" or "Freestyle1" names, or NULL. */
MUST_CHECK dmk_status stone_rule_find(struct span text, const struct game **game,
                                      struct fault *fault);
const char *stone_rule_name(const struct game *game);

/* The first game of the family whose positions are written like this. */
const struct game *game_of_position_text(struct span text);
