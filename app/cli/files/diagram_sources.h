/* What the diagram command draws: positions from its flags, or games from its files. */
#pragma once

#include "command/call.h"
#include "picture/replay.h"

/* Zero all but the style and the limit. */
struct diagram_list {
    struct diagram_style style;
    int most;

    struct diagram *items;
    int count;
    size_t capacity;

    struct record record; /* the game behind the only diagram, if `has_record` */
    bool has_record;
    bool skipped_faults; /* bad games were reported and left out */
};

/* Gives at least one diagram. Free the list even if this fails. */
MUST_CHECK dmk_status diagram_list_gather(struct diagram_list *list, const struct call *call,
                                          struct fault *fault);
void diagram_list_free(struct diagram_list *list);
