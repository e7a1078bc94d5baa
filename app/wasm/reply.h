/* How a reply leaves either module. */
#pragma once

#include "service/request.h"

/* Passes a copy to JavaScript's `onReply`, with the number of its call. */
void reply_send(int id, const struct reply *reply);
