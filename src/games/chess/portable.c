/* The kernel for any processor. */
#include "chess/perft.h"

const struct chess_kernel chess_portable_kernel = {.perft = count_leaves};
