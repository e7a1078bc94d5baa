#include "draughts/engine/ordering.h"

#include <stdlib.h>

enum {
    RATING_SHIFT = 32,
    KILLER = HISTORY_LIMIT / 2,
    REPLY = HISTORY_LIMIT / 2,
    CROWNING = 2 * HISTORY_LIMIT,
    PIECE_TAKEN = 4 * HISTORY_LIMIT, /* twice for a king */
    BEST = 1 << 30
};

void draughts_rate_moves(const struct draughts_ordering *ordering,
                         const struct draughts_board *board, const struct hints *hints,
                         struct move *moves, size_t count)
{
    const uint16_t reply = ordering->replies[board->turn][hints->previous % SHORT_MOVES];
    for (size_t i = 0; i < count; i++) {
        const uint16_t brief = move_short(moves[i]);
        const square_set taken = move_taken(moves[i]);
        int rating = HISTORY_LIMIT + ordering_history(ordering, board->turn, moves[i]) +
                     KILLER * (brief == hints->killer) + REPLY * (brief == reply) +
                     CROWNING * move_crowns(moves[i]) + BEST * (brief == hints->best);
        if (taken != 0) {
            rating += PIECE_TAKEN * (set_count(taken) + set_count(taken & board->kings));
        }
        moves[i].code |= (uint64_t)rating << RATING_SHIFT;
    }
}

/* The nearer a count is to the limit, the less it moves that way, so it stays within it. */
static void nudge(int16_t *history, int amount)
{
    *history = (int16_t)(*history + amount - *history * abs(amount) / HISTORY_LIMIT);
}

void draughts_learn_order(struct draughts_ordering *ordering, dmk_colour colour, uint16_t previous,
                          const struct move *tried, size_t count, int depth)
{
    const int amount = min_int(64 * depth, HISTORY_LIMIT / 8);
    for (size_t i = 0; i < count; i++) {
        nudge(&ordering->history[colour][tried[i].code % SHORT_MOVES],
              i + 1 == count ? amount : -amount);
    }
    ordering->replies[colour][previous % SHORT_MOVES] = move_short(tried[count - 1]);
}
