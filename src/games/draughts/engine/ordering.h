/* The order in which the search tries moves, and what it learns about that as it goes. */
#pragma once

#include "draughts/board.h"

/* From and to, with one bit set: the form of a move in the hash table and in the histories. */
static inline uint16_t move_short(struct move move)
{
    return (uint16_t)(move.code & (MOVE_CROWNS - 1));
}

enum { HISTORY_LIMIT = 8192, SHORT_MOVES = MOVE_PRESENT };

/* Zeroed, it knows nothing. */
struct draughts_ordering {
    int16_t history[2][SHORT_MOVES];  /* for each colour, how often a move was the best */
    uint16_t replies[2][SHORT_MOVES]; /* the move that last refuted the opponent's */
};

/* Moves that are worth trying early at one node, in short form; 0 for none. */
struct hints {
    uint16_t best;
    uint16_t killer;   /* was best at another node of this ply */
    uint16_t previous; /* led here */
};

/* Notes each move's promise in spare bits of its code. */
void draughts_rate_moves(const struct draughts_ordering *ordering,
                         const struct draughts_board *board, const struct hints *hints,
                         struct move *moves, size_t count);

/* Brings the most promising of these rated moves to the front, and gives it its own code back. */
static ALWAYS_INLINE struct move draughts_pick_move(struct move *moves, size_t count)
{
    size_t best = 0;
    uint64_t highest = moves[0].code;
    for (size_t i = 1; i < count; i++) {
        best = moves[i].code > highest ? i : best;
        highest = moves[i].code > highest ? moves[i].code : highest;
    }
    const struct move picked = {(uint32_t)highest, moves[best].extra};
    moves[best].code = moves[0].code; /* word by word, as it has just been written */
    moves[best].extra = moves[0].extra;
    moves[0] = picked;
    return picked;
}

/* The last of `tried` was the best, in a search of this depth. */
void draughts_learn_order(struct draughts_ordering *ordering, dmk_colour colour, uint16_t previous,
                          const struct move *tried, size_t count, int depth);

static inline int ordering_history(const struct draughts_ordering *ordering, dmk_colour colour,
                                   struct move move)
{
    return ordering->history[colour][move.code % SHORT_MOVES];
}
