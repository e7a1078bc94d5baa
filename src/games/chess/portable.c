/* The kernel for any processor. */
#include "chess/engine/root.h"
#include "chess/perft.h"

const struct chess_kernel chess_portable_kernel = {
    .perft = NATIVE_ONLY(count_leaves),
    .evaluate = assess,
    .prepare = prepare_root,
    .search_move = search_root_move,
};
