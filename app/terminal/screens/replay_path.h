/* A path through a stored game: back and forth, into its variations, and along the moves that the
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

/* Zero it before `replay_path_open`. */
struct replay_path {
    struct store *store;
    struct record line; /* its cursor is at the end of the line that is being followed */
    int ply;            /* the present position, on that line */
    size_t own_nodes;   /* those of the tree that are the game's; the rest were only tried */

    /* The line's own move comes first, then its variations, then the rest of the most played. */
    struct branch branches[MAX_BRANCHES];
    int branch_count;
};

/* Begins at the start of the game. Free the path even if this fails. */
MUST_CHECK dmk_status replay_path_open(struct replay_path *path, struct store *store, int64_t id,
                                       struct fault *fault);
void replay_path_free(struct replay_path *path);

/* Goes to this ply of the line, or as near as there is. To go back past the start of a side line
 * is to leave it. */
MUST_CHECK dmk_status replay_path_go_to(struct replay_path *path, int ply, struct fault *fault);
MUST_CHECK dmk_status replay_path_take_branch(struct replay_path *path, int index,
                                              struct fault *fault);

/* The record with its cursor at the present position. It borrows the path's memory, so it is only
 * for reading, and lasts until the path moves. */
static inline struct record replay_path_here(const struct replay_path *path)
{
    struct record here = path->line;
    here.ply = path->ply;
    return here;
}

/* Whether the present position lies on the game's main line. */
bool replay_path_is_on_main_line(const struct replay_path *path);
