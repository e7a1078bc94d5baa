/* A room's dealings with the library.
 *
 * The scribe saves a copy of the game after each change. A move is confirmed before that, since
 * the journal holds it meanwhile. Whoever makes any other change waits for the scribe. */
#pragma once

#include "server/room.h"

/* Reads the game from the library, unless the room holds it as it is stored there, or newer. */
MUST_CHECK dmk_status room_load(struct room *room, int64_t id, struct fault *fault);

/* Saves a new game at once, from a room that the lobby does not hold. */
MUST_CHECK dmk_status room_save_new(struct room *room, struct fault *fault);

/* These give the scribe the game as it will then be. If it fails, the game goes on, and its state
 * says so. */
void room_save_move(struct room *room);
void room_save(struct room *room);

/* Waits, with the room unlocked, until the changes so far would outlast the program. */
void room_await_safety(struct room *room);

/* The same, until the scribe has nothing more to do with the room. */
void room_await_scribe(struct room *room);
bool room_is_with_scribe(const struct room *room);

/* Its part of `room_settle`: it tries again after a save that failed. */
int64_t room_settle_saving(struct room *room, int64_t now_ms);

static inline bool room_is_unsaved(const struct room *room)
{
    return !message_is_empty(&room->saving.fault);
}
