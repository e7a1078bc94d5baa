/* The states that a search for captures has reached. A king among scattered men reaches one state
 * by many routes, and this lets the search follow each state once. */
#pragma once

#include "draughts/board.h"

enum {
    SEEN_WORTHWHILE = 256, /* jumps; a game all but never has a walk that long */
    SEEN_LIMIT = 1 << 21   /* states; past it, the set fails as if memory had run out */
};

/* Zeroed, it is empty. */
struct seen {
    struct move *slots;
    size_t capacity;
    size_t count;
    bool failed;
};

void draughts_seen_free(struct seen *seen);
bool draughts_seen_has(const struct seen *seen, struct move key);

/* Returns whether the key is new. A set that has failed takes no more. */
bool draughts_seen_add(struct seen *seen, struct move key);

/* A state, unlike any move: the piece from `from` has taken `taken` and is at `at`. The note tells
 * apart whatever else matters to the walk, such as a direction. */
static inline struct move seen_state(int from, int at, square_set taken, int note)
{
    struct move key = draughts_move(from, at, taken, false);
    key.code |= (uint64_t)(note + 1) << 32;
    return key;
}
