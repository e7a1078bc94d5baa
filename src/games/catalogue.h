/* The one list of games. */
#pragma once

#include "base/suggest.h"
#include "core/game.h"

int catalogue_count(void);

/* In the order of the menu, each family together. */
const struct game *catalogue_game(int index);

/* The first option of this name in any game, or NULL. `game` may be NULL, or gets that game. */
const struct option *catalogue_find_option(const char *name, const struct game **game);

/* Offers every name and alias. */
void catalogue_suggest(struct suggestion *suggestion);

/* Finds a game by its name or alias, in any case. A failure suggests the nearest name. */
MUST_CHECK dmk_status catalogue_find(struct span name, const struct game **game,
                                     struct fault *fault);
