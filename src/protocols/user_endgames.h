/* The user's endgame tables, for those who play and analyse with them. */
#pragma once

#include "protocols/player.h"

/* Hands the player the tables of its game, if the user has made them. If they cannot be used, the
 * fault says why, and the player still works. */
MUST_CHECK dmk_status offer_endgames(struct player *player, const struct game *game,
                                     struct fault *fault);
