/* A walk through a stored game: back and forth, into its variations, and along the moves that the
 * library's other games played. The library is never changed. */
#pragma once

#include "store/games/explore.h"

/* A way on from the present position. */
struct branch {
    struct move move;
    int node;           /* NO_NODE if the game has yet to be given this move */
    struct tally tally; /* of the library's games */
};

enum { MAX_BRANCHES = 64 };

/* Zero it before `walk_open`. */
struct walk {
    struct store *store;
    struct record line; /* its cursor is at the end of the line that is being followed */
    int ply;            /* the present position, on that line */
    size_t own_nodes;   /* those of the tree that are the game's; the rest were only tried */

    /* The line's own move comes first, then its variations, then the rest of the most played. */
    struct branch branches[MAX_BRANCHES];
    int branch_count;
};

/* Begins at the start of the game. Free the walk even if this fails. */
MUST_CHECK dmk_status walk_open(struct walk *walk, struct store *store, int64_t id,
                                struct fault *fault);
void walk_free(struct walk *walk);

/* Goes to this ply of the line, or as near as there is. To go back past the start of a side line
 * is to leave it. */
MUST_CHECK dmk_status walk_go_to(struct walk *walk, int ply, struct fault *fault);
MUST_CHECK dmk_status walk_take_branch(struct walk *walk, int index, struct fault *fault);

/* The record with its cursor at the present position. It borrows the walk's memory, so it is only
 * for reading, and lasts until the walk moves. */
static inline struct record walk_here(const struct walk *walk)
{
    struct record here = walk->line;
    here.ply = walk->ply;
    return here;
}

/* Whether the present position lies on the game's main line. */
bool walk_is_on_main_line(const struct walk *walk);
