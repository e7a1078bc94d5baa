#include "core/perft.h"

dmk_status perft_after(const struct position *position, struct move move, int depth,
                       bool each_route, uint64_t *leaves, struct fault *fault)
{
    const struct rules *rules = position_game(position)->rules;
    *leaves = 1;
    if (depth > 1) {
        struct position next = *position;
        TRY(position_advance(&next, move, fault));
        TRY(perft(&next, depth - 1, each_route, leaves, fault));
    }
    if (each_route && rules->count_routes != NULL) {
        *leaves *= (uint64_t)rules->count_routes(position, move);
    }
    return DMK_OK;
}

dmk_status perft(const struct position *position, int depth, bool each_route, uint64_t *leaves,
                 struct fault *fault)
{
    const struct rules *rules = position_game(position)->rules;
    if (depth < 0 || depth > MAX_PERFT_DEPTH) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the depth must be from 0 to {0}",
                    as_number(MAX_PERFT_DEPTH));
    }
    *leaves = depth == 0 ? 1 : 0;
    if (depth == 0) {
        return DMK_OK;
    }
    if (rules->perft != NULL) {
        return rules->perft(position, depth, each_route, leaves) ? DMK_OK : fault_no_memory(fault);
    }

    struct move_list legal = {0};
    dmk_status status = position_moves(position, &legal, fault);
    for (size_t i = 0; status == DMK_OK && i < legal.count; i++) {
        uint64_t share = 0;
        status = perft_after(position, legal.moves[i], depth, each_route, &share, fault);
        *leaves += share;
    }
    move_list_free(&legal);
    return status;
}
