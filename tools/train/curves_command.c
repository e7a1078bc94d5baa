#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "command/output.h"
#include "games/catalogue.h"
#include "train/commands.h"
#include "train/curve.h"
#include "train/shard_file.h"

/* `all` has an entry for each game of the catalogue. */
static dmk_status find_data(struct curve_data *all, struct span header, struct curve_data **data,
                            struct fault *fault)
{
    if (!span_starts_with(header, SHARD_HEADER_START)) {
        return FAIL(fault, DMK_BAD_FILE, "this is not a shard");
    }
    struct span words = span_after(header, strlen(SHARD_HEADER_START));
    const struct game *game = NULL;
    TRY(catalogue_find(span_take_word(&words), &game, fault));
    for (*data = all; (*data)->game != game;) {
        ++*data;
    }
    return DMK_OK;
}

static dmk_status add_shard(struct curve_data *all, const char *path, struct fault *fault)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return FAIL(fault, DMK_SYSTEM, "{0}", as_system_error(errno));
    }
    struct curve_data *data = NULL;
    char *line = NULL;
    size_t capacity = 0;
    dmk_status status = DMK_OK;
    for (ssize_t length; status == DMK_OK && (length = getline(&line, &capacity, file)) > 0;) {
        const struct span text = {line, (size_t)length};
        if (data == NULL) {
            status = find_data(all, text, &data, fault);
        } else if (line[length - 1] == '\n') {
            status = curve_add_game(data, text, fault);
        }
    }
    if (status == DMK_OK && ferror(file)) {
        status = FAIL(fault, DMK_SYSTEM, "{0}", as_system_error(errno));
    }
    free(line);
    fclose(file);
    return status;
}

static dmk_status print_table(const struct call *call, struct curve_data *all, struct fault *fault)
{
    for (int i = 0; i < call->operand_count; i++) {
        const dmk_status status = add_shard(all, call->operands[i], fault);
        if (status != DMK_OK) {
            return FAIL(fault, status, "{0}: {1}", as_text(call->operands[i]),
                        as_message(&fault->cause));
        }
    }
    struct buffer table = {0};
    buffer_add(&table, "/* Written by tools/train/curves. */\n");
    for (int i = 0; i < catalogue_count(); i++) {
        const int scale = curve_fit(&all[i]);
        if (scale != 0) {
            buffer_printf(&table, "{\"%s\", %d}, /* from %" PRId64 " games */\n",
                          catalogue_game(i)->name, scale, all[i].games);
        }
    }
    return output_buffer(&table, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct curve_data *all = calloc((size_t)catalogue_count(), sizeof *all);
    if (all == NULL) {
        return fault_no_memory(fault);
    }
    for (int i = 0; i < catalogue_count(); i++) {
        all[i].game = catalogue_game(i);
    }
    const dmk_status status = print_table(call, all, fault);
    free(all);
    return status;
}

const struct command curves_command = {
    .name = "curves",
    .summary = "Fit each game's curve from a score to winning chances",
    .description = "It prints the table that src/games/curves.inc holds. The shards may be of any "
                   "games.",
    .operands = "SHARD...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .examples = (const char *const[]){"damoku-train curves chess.games renju.games", NULL},
    .run = run,
};
