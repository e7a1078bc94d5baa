/* Where a game comes from, and how it is laid out for play. */
#pragma once

#include "base/language.h"
#include "store/played/sitting.h"
#include "terminal/keeper.h"
#include "terminal/plan.h"

/* Zeroed, it is a new game by the plan's settings. */
struct origin {
    const struct record *record; /* goes on from its cursor */
    int64_t id;            /* a game of the library, with its seats and clocks if it has any */
    bool is_borrowed;      /* the record is safe elsewhere */
    struct message remark; /* to say as it begins */
};

static inline bool origin_is_given(const struct origin *origin)
{
    return origin->record != NULL || origin->id != 0;
}

/* A game that is ready to begin. */
struct seating {
    struct plan plan; /* brought into line with the game */
    struct live_game live;
    struct sitting sitting;
    bool is_borrowed;
};

/* Zero the seating and set its plan. Free its `live` even if this fails. */
MUST_CHECK dmk_status origin_seat(const struct origin *origin, struct keeper *keeper,
                                  struct seating *seating, struct fault *fault);
