/* A request's way into the room of the game that its path names. */
#pragma once

#include "server/exchange.h"
#include "server/lobby.h"

/* As the host, or by the request's key. */
MUST_CHECK dmk_status visit_enter(const struct exchange *exchange, struct stay *stay,
                                  struct fault *fault);

typedef dmk_status room_user(struct exchange *exchange, const struct stay *stay, void *context,
                             struct fault *fault);

/* Enters, and holds the room's lock for the length of one call. */
MUST_CHECK dmk_status visit_room(struct exchange *exchange, room_user *use, void *context,
                                 struct fault *fault);

/* The same for a stay that has begun, which it ends. */
MUST_CHECK dmk_status visit_and_leave(struct exchange *exchange, struct stay *stay, room_user *use,
                                      void *context, struct fault *fault);
