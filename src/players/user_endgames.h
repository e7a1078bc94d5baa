/* The user's endgame tables, for those who play and analyse with them. */
#pragma once

#include "players/player.h"

/* Opens a player, and offers it the tables. Those that cannot be used are no reason to fail. */
MUST_CHECK dmk_status open_with_endgames(struct player **player, const char *text,
                                         const struct game *game, player_kinds outside,
                                         struct fault *fault);

/* Hands the player the tables of its game, if the user has made them. If they cannot be used, the
 * fault says why, and the player still works. */
MUST_CHECK dmk_status offer_endgames(struct player *player, const struct game *game,
                                     struct fault *fault);
