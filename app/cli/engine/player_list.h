/* The players of a match: those on the command line, then those of each --players file. */
#pragma once

#include "arena/schedule.h"
#include "command/call.h"

struct player_list {
    int count;
    char *texts[MAX_PLAYERS];
};

/* Free the zeroed list even if this fails. */
MUST_CHECK dmk_status player_list_read(struct player_list *list, const struct call *call,
                                       struct fault *fault);
void player_list_free(struct player_list *list);
