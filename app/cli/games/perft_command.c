#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/game_flags.h"
#include "core/perft.h"

static dmk_status divide(const struct position *position, int depth, bool each_route,
                         uint64_t *leaves, struct fault *fault)
{
    struct move_list legal = {0};
    dmk_status status = position_moves(position, &legal, fault);
    for (size_t i = 0; status == DMK_OK && i < legal.count; i++) {
        uint64_t share = 0;
        status = perft_after(position, legal.moves[i], depth, each_route, &share, fault);
        if (status == DMK_OK) {
            printf("%s: %" PRIu64 "\n",
                   position_move_text(position, legal.moves[i], NOTATION_CANONICAL).text, share);
            *leaves += share;
        }
    }
    move_list_free(&legal);
    return status;
}

static dmk_status count(const struct call *call, const struct record *record, struct fault *fault)
{
    int depth = 0;
    if (!span_to_int(span_of(call->operands[1]), 0, MAX_PERFT_DEPTH, &depth)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "the depth must be a number from 0 to {0}, not \"{1}\"",
                    as_number(MAX_PERFT_DEPTH), as_text(call->operands[1]));
    }
    const bool each_route = call_has(call, "routes");
    uint64_t leaves = 0;
    if (call_has(call, "divide") && depth > 0) {
        TRY(divide(record_position(record), depth, each_route, &leaves, fault));
    } else {
        TRY(perft(record_position(record), depth, each_route, &leaves, fault));
    }
    printf("%" PRIu64 "\n", leaves);
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return call_with_record(call, count, fault);
}

static const struct flag flags[] = {
    FLAG_POSITION,
    FLAG_MOVES,
    {"divide", NULL, PHRASE("Also print the count behind each first move"), 0},
    {"routes", NULL, PHRASE("Count a capture once for each route, not once in all"), 0},
    {0},
};

static const char *const examples[] = {
    "damoku perft chess 5",
    "damoku perft russian 6 --divide",
    NULL,
};

const struct command perft_command = {
    .name = "perft",
    .summary = PHRASE("Count the positions at a depth, to check a move generator"),
    .description = PHRASE("It uses one thread and no hash table, and ignores draws by rule. The "
                          "last line is the count alone."),
    .operands = "GAME DEPTH",
    .least_operands = 2,
    .most_operands = 2,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
