/* The kinds of player that are other programs, one for each protocol. */
#pragma once

#include "players/player.h"

/* All of them, for `player_open`. */
extern const struct player_kind *const outside_players[];

extern const struct player_kind uci_player;
extern const struct player_kind hub_player;
extern const struct player_kind dxp_player;
extern const struct player_kind gomocup_player;
extern const struct player_kind bot_player;
