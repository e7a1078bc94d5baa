/* The state of a game in play, as JSON. */
#pragma once

#include "server/room.h"

/* Adds it as the holder of this pass sees it. It needs the room's lock. */
void room_write_state(struct room *room, enum pass pass, const struct language *language,
                      struct buffer *out);
