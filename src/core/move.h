/* A move of any game, and lists of them. */
#pragma once

#include "base/random.h"

/* Only its own game knows what the bits mean. Each move has one encoding, so equal moves have
 * equal bits. A pass is a move like any other; the two values below are not. */
struct move {
    uint64_t code;  /* from 1 to UINT32_MAX - 1 */
    uint64_t extra; /* for games that need more, such as a captured set */
};

#define NO_MOVE ((struct move){0, 0})

/* An analyst's "suppose that this side does nothing", as files hold it. */
#define NULL_MOVE ((struct move){UINT64_MAX, 0})

static inline bool move_equals(struct move a, struct move b)
{
    return a.code == b.code && a.extra == b.extra;
}

static inline bool move_exists(struct move move)
{
    return move.code != 0;
}

static inline bool move_is_null(struct move move)
{
    return move.code == UINT64_MAX;
}

/* A null move that also puts a new position on the board, as PDN can in mid-game. Only the record
 * that holds it can play it: see `record_advance`. */
static inline bool move_is_setup(struct move move)
{
    return move_is_null(move) && move.extra != 0;
}

/* It grows, because no useful bound holds for the captures of a draughts set-up. A failed add is
 * remembered, so a generator need not check each one. Zeroed, it is empty. */
struct move_list {
    struct move *moves;
    size_t count;
    size_t capacity;
    bool failed;
    bool borrowed; /* `moves` is the caller's array, until the list outgrows it */
};

/* Makes room for `more` moves, or remembers that it could not. */
bool move_list_reserve(struct move_list *list, size_t more);

void move_list_free(struct move_list *list);
bool move_list_has(const struct move_list *list, struct move move);
void move_list_remove(struct move_list *list, struct move move);
void move_list_shuffle(struct move_list *list, struct random *random);

static inline void move_list_add(struct move_list *list, struct move move)
{
    if (LIKELY(list->count < list->capacity) || move_list_reserve(list, 1)) {
        list->moves[list->count++] = move;
    }
}

static inline void move_list_clear(struct move_list *list)
{
    list->count = 0;
    list->failed = false;
}
