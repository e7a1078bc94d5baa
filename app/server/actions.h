/* What people do in a game, and who may do it when. These need the room's lock. */
#pragma once

#include <jansson.h>

#include "server/exchange.h"
#include "server/room.h"

/* Does what the body of POST /games/ID/actions asks. A refusal changes nothing. */
MUST_CHECK dmk_status action_take(struct room *room, enum pass pass, const struct exchange *request,
                                  struct fault *fault);

MUST_CHECK dmk_status action_check_hint(const struct room *room, enum pass pass,
                                        struct fault *fault);

/* The "can" of a state, or NULL if memory runs out. */
json_t *action_list_allowed(const struct room *room, enum pass pass);
