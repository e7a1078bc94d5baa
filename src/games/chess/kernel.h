/* The code whose speed matters most is compiled twice, with equal results: by portable.c for any
 * processor, and by fast.c for those with AVX2 and a fast PEXT. It is written once, in headers,
 * where KERNEL marks each function that need not be inlined and CHESS_FAST tells the two apart. */
#pragma once

#include "base/cpu.h"
#include "chess/board.h"
#include "core/position.h"

#if CHESS_FAST
#define KERNEL static TARGET_FAST
#else
#define KERNEL static
#endif

struct chess_worker;
struct root_task;

struct chess_kernel {
    /* For a depth of at least 1. */
    uint64_t (*perft)(const struct chess_board *board, int depth);

    /* From White's view, on any arrangement. */
    int (*evaluate)(const struct chess_board *board);

    /* As in `struct searcher`. */
    void (*prepare)(struct chess_worker *worker, const struct chess_board *root,
                    struct history history, struct move_list *moves);
    int (*search_move)(struct chess_worker *worker, const struct root_task *task);
};

extern const struct chess_kernel chess_portable_kernel;
extern const struct chess_kernel chess_fast_kernel;

static inline const struct chess_kernel *chess_best_kernel(void)
{
    return cpu_has_fast_pext() ? &chess_fast_kernel : &chess_portable_kernel;
}
