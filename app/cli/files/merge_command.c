#include "arena/file/match_file.h"
#include "arena/file/merge.h"
#include "cli/commands.h"
#include "cli/engine/standings_csv.h"
#include "cli/engine/standings_report.h"
#include "cli/output_file.h"
#include "command/output.h"

static dmk_status join_games(const struct call *call, struct merge *merge,
                             struct standings *standings, struct fault *fault)
{
    const char *path = call_text(call, "output");
    if (path == NULL) {
        return merge_finish(merge, standings, NULL, fault);
    }
    TRY(merge->game != NULL ? match_file_check_name(path, merge->game, fault) : DMK_OK);
    struct output *output = NULL;
    TRY(output_file_open(&output, call, path, fault));
    const dmk_status status = merge_finish(merge, standings, output, fault);
    if (status != DMK_OK) {
        output_abandon(output);
        return status;
    }
    return output_commit(output, fault);
}

static void warn_of_changes(const struct call *call, const struct merge *merge,
                            const struct standings *standings)
{
    for (int i = 0; i < standings->player_count; i++) {
        if (merge->has_changed[i]) {
            const struct message warning =
                MESSAGE("warning: {0} did not have the same files in all these games",
                        as_text(standings->players[i].name.text));
            output_error(call, &warning);
        }
    }
}

static dmk_status merge_files(const struct call *call, struct merge *merge,
                              struct standings *standings, struct fault *fault)
{
    struct sprt sprt = {0};
    TRY(call_sprt(call, &sprt, fault));
    TRY(standings_csv_check(call, fault));
    for (int i = 0; i < call->operand_count; i++) {
        TRY(merge_add_file(merge, call->operands[i], fault));
    }
    TRY(join_games(call, merge, standings, fault));
    warn_of_changes(call, merge, standings);
    TRY(standings_print(call, standings, sprt, merge->mark.seed, fault));
    return standings_csv_save(call, standings, fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct merge merge = {0};
    struct standings standings = {0};
    const dmk_status status = merge_files(call, &merge, &standings, fault);
    standings_free(&standings);
    merge_free(&merge);
    return status;
}

static const struct flag flags[] = {
    {"output", "FILE", PHRASE("Write all the games here, in order"), 'o'},
    {"force", NULL, PHRASE("Replace the file if it exists"), 0},
    FLAG_SPRT,
    FLAG_CSV,
    FLAG_JSON,
    {0},
};

static const char *const examples[] = {
    "damoku merge shard-1.pgn shard-2.pgn -o match.pgn",
    "damoku merge class.pdn --csv class.csv",
    NULL,
};

const struct command merge_command = {
    .name = "merge",
    .summary = PHRASE("Join the shards of a match, and show its standings"),
    .description = PHRASE("Each game counts once, however many of the files hold it. A missing "
                          "game, or one of another match, is an error."),
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .examples = examples,
    .run = run,
};
