/* Where a game comes from. */
#pragma once

#include "record/record.h"

/* Zeroed, it is a new game by the settings in the play's options. */
struct game_source {
    const struct record *record; /* goes on from its cursor */
    int64_t id;            /* a game of the library, with its seats and clocks if it has any */
    bool is_borrowed;      /* the record is safe elsewhere */
    struct message remark; /* to say as it begins */
};

static inline bool game_source_is_given(const struct game_source *source)
{
    return source->record != NULL || source->id != 0;
}
