/* The kernel for processors with AVX2 and BMI2. */
#include "base/cpu.h"

#define CHESS_FAST HAVE_FAST_TARGET

#include "chess/engine/root.h"
#include "chess/perft.h"

const struct chess_kernel chess_fast_kernel = {
    .perft = count_leaves,
    .evaluate = assess,
    .prepare = prepare_root,
    .search_move = search_root_move,
};
