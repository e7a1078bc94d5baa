/* The state of a game in play, as JSON. */
#pragma once

#include "service/open_games.h"

/* Adds it as this role sees it. */
void game_state_write(struct open_game *game, enum role role, const struct language *language,
                      struct buffer *out);

/* The actions as requests and states name them, by their kind, and then NULL. */
extern const char *const action_codes[];

/* Names a position, so that a move which was meant for another can be refused. */
struct stamp {
    char text[32];
};

struct stamp stamp_of(const struct record *record);

/* Forgets what the event has outdated. */
void state_cache_note(struct state_cache *cache, enum game_event event);
void state_cache_free(struct state_cache *cache);
