/* What can happen to a live game, as a value, so that a front end can pass every change through one
 * place that saves and shows it. */
#pragma once

#include "record/live.h"

enum change_kind {
    CHANGE_START, /* `live` holds another game */
    CHANGE_NAME,  /* a seat has a new name */
    CHANGE_MOVE,
    CHANGE_UNDO,
    CHANGE_REDO,
    CHANGE_END,
    CHANGE_FLAG, /* a clock has run out */
    CHANGE_SEEK_DRAW,
    CHANGE_DECLINE_DRAW,
};

struct change {
    enum change_kind kind;
    int seat;                    /* as live.h takes it for this kind */
    struct move move;            /* for CHANGE_MOVE */
    const struct ending *ending; /* for CHANGE_END */
};

/* If a flag has fallen, that is what happens instead, and `change` becomes CHANGE_FLAG. */
MUST_CHECK dmk_status change_make(struct live_game *live, struct change *change, int64_t now_ms,
                                  struct fault *fault);

/* Whether a change that was made left the position and the result as they were. */
bool change_is_only_talk(struct change change, const struct live_game *live);
