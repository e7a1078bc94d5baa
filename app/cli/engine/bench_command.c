#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "games/catalogue.h"
#include "search/bench.h"
#include "json/json.h"

static dmk_status print_row(const struct call *call, const char *name, struct bench_result result,
                            struct fault *fault)
{
    const uint64_t speed = result.nodes * 1000000 / (uint64_t)(result.elapsed_ns / 1000 + 1);
    if (!call_has(call, "json")) {
        printf("%-16s %10" PRIu64 " %12" PRIu64 "\n", name, result.nodes, speed);
        fflush(stdout);
        return DMK_OK;
    }
    return output_json(OBJECT({"game", json_string(name)},
                              {"nodes", json_integer((json_int_t)result.nodes)},
                              {"nodes_per_second", json_integer((json_int_t)speed)}),
                       fault);
}

static dmk_status bench_and_print(const struct call *call, const struct game *game,
                                  struct bench_result *total, struct fault *fault)
{
    struct bench_result result;
    TRY(bench_game(game, &result, fault));
    total->nodes += result.nodes;
    total->elapsed_ns += result.elapsed_ns;
    return print_row(call, game->name, result, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    const struct game *game = NULL;
    for (int i = 0; i < call->operand_count; i++) {
        TRY(catalogue_find(span_of(call->operands[i]), &game, fault));
    }
    if (!call_has(call, "json")) {
        output_message(call, MESSAGE("game                  nodes      nodes/s"));
    }
    struct bench_result total = {0};
    for (int i = 0; i < call->operand_count; i++) {
        TRY(catalogue_find(span_of(call->operands[i]), &game, fault));
        TRY(bench_and_print(call, game, &total, fault));
    }
    for (int i = 0; call->operand_count == 0 && i < catalogue_count(); i++) {
        if (catalogue_game(i)->seats == 2) {
            TRY(bench_and_print(call, catalogue_game(i), &total, fault));
        }
    }
    return print_row(call, "total", total, fault);
}

const struct command bench_command = {
    .name = "bench",
    .summary = PHRASE("Print each engine's node signature and speed"),
    .description = PHRASE("The node counts are the same on every machine, and change whenever a "
                          "search or an evaluation does."),
    .operands = "[GAME...]",
    .most_operands = ANY_NUMBER,
    .flags = (const struct flag[]){FLAG_JSON, {0}},
    .examples = (const char *const[]){"damoku bench", "damoku bench chess renju", NULL},
    .run = run,
};
