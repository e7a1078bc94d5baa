/* Fills an empty room with a new game. */
#pragma once

#include <jansson.h>

#include "server/room.h"

/* From the body of POST /games. */
MUST_CHECK dmk_status room_start(struct room *room, const json_t *request, struct fault *fault);

/* From a game that is over: the same players change sides, and guests get new keys. A `level` other
 * than 0 replaces the computer's. */
MUST_CHECK dmk_status room_start_rematch(struct room *room, const struct room *before, int level,
                                         struct fault *fault);

/* The seat in the rematch of whoever had `seat`. */
static inline int room_rematch_seat(const struct room *room, int seat)
{
    return room_game(room)->seats - 1 - seat;
}

/* Reads the "name" of a request into a seat. */
MUST_CHECK dmk_status room_read_name(const json_t *request, struct seat *seat, struct fault *fault);
