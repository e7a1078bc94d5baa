#include "cli/library/library_call.h"
#include "cli/output_json.h"
#include "command/output.h"
#include "json/json.h"
#include "json/library.h"

static dmk_status print_json(const struct listed_game *game, void *context, struct fault *fault)
{
    (void)context;
    return output_json(json_of_entry(game), fault);
}

static dmk_status list(const struct call *call, struct store *store, struct fault *fault)
{
    if (call_has(call, "json")) {
        return library_visit(call, store, print_json, NULL, fault);
    }
    struct library_table table = {.call = call};
    TRY(library_visit(call, store, library_print_row, &table, fault));
    if (table.rows == 0) {
        output_message(call, MESSAGE("No games found"));
    }
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    return library_run(call, list, fault);
}

static const struct flag flags[] = {FLAGS_OF_FILTER, FLAG_JSON, {0}};

static const char *const examples[] = {
    "damoku library list --player Ana --since 2024-09",
    "damoku library list --game chess --moves \"e4 c5\" --result black",
    NULL,
};

const struct command library_list_command = {
    .name = "list",
    .summary = PHRASE("List the games, or those that pass some filters"),
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
