/* The rooms that are in memory, and a thread, the steward, that settles each when it is due. Any
 * game of the library comes back when it is asked for, so an idle room can always make way. */
#pragma once

#include <jansson.h>

#include "server/limits.h"
#include "server/room.h"

struct lobby;

/* `library` is a path, or NULL for the user's own. */
MUST_CHECK dmk_status lobby_open(struct lobby **lobby, const char *library, int pace_ms,
                                 struct fault *fault);

/* Nobody may be in a room. */
void lobby_close(struct lobby *lobby);

/* Waits until the library holds every change so far to the games in play. */
void lobby_await_library(struct lobby *lobby);

/* Someone's stay in a room, which keeps it in memory. */
struct stay {
    struct lobby *lobby;
    struct slot *slot;
    struct room *room;
    enum pass pass;
};

/* Starts the game that the body of POST /games asks for, with the host in its room. */
MUST_CHECK dmk_status lobby_start(struct lobby *lobby, const json_t *request, struct stay *stay,
                                  struct fault *fault);

/* `key` is NULL for the host. Without the right key, nothing is learnt, not even whether the game
 * exists. */
MUST_CHECK dmk_status lobby_enter(struct lobby *lobby, int64_t id, const char *key,
                                  struct stay *stay, struct fault *fault);
void lobby_leave(struct stay *stay);

/* Takes the room's lock, and brings it up to the present. It fails, without the lock, if the game
 * has been deleted. */
MUST_CHECK dmk_status stay_lock(const struct stay *stay, struct fault *fault);

/* Sets going whatever the changes call for, such as the computer's reply. */
void stay_settle(const struct stay *stay);
void stay_unlock(const struct stay *stay);

/* Deletes a game from the library, and sends away those in its room. */
MUST_CHECK dmk_status lobby_delete(struct lobby *lobby, int64_t id, struct fault *fault);
