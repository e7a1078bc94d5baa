#include "protocols/outside_players.h"

const struct player_kind *const outside_players[] = {&uci_player,     &hub_player, &dxp_player,
                                                     &gomocup_player, &bot_player, NULL};
