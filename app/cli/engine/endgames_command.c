#include "cli/commands.h"
#include "cli/progress.h"
#include "command/output.h"
#include "draughts/endgames.h"
#include "games/catalogue.h"
#include "media/output.h"
#include "store/store.h"

static void show_progress(int64_t done, int64_t total, void *context)
{
    struct progress *progress = context;
    if (progress_is_due(progress)) {
        progress_draw(progress, done, total, MESSAGE("solving endgames"));
    }
}

static dmk_status make_tables(const struct call *call, struct endgames **tables,
                              struct buffer *path, struct fault *fault)
{
    const struct game *game = NULL;
    int pieces = USUAL_ENDGAME_PIECES;
    TRY(catalogue_find(span_of(call->operands[0]), &game, fault));
    TRY(call_int(call, "pieces", FEWEST_ENDGAME_PIECES, MOST_ENDGAME_PIECES, &pieces, fault));
    TRY(store_endgames_path(game->name, true, path, fault));

    struct progress progress = progress_start(call->language);
    const dmk_status status = endgames_solve(
        tables, game, pieces, (struct endgames_watcher){show_progress, &progress}, fault);
    progress_clear(&progress);
    TRY(status);

    const struct span bytes = endgames_bytes(*tables);
    TRY(output_save(buffer_text(path), bytes.start, bytes.length, IF_EXISTS_REPLACE, fault));
    output_message(call, MESSAGE("The endgames of up to {0} pieces are solved, and saved in {1}",
                                 as_number(pieces), as_text(buffer_text(path))));
    return DMK_OK;
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct endgames *tables = NULL;
    struct buffer path = {0};
    const dmk_status status = make_tables(call, &tables, &path, fault);
    endgames_free(tables);
    buffer_free(&path);
    return status;
}

static const struct flag flags[] = {
    {"pieces", "N", PHRASE("Solve up to this many pieces (4); 5 needs an 8x8 board"), 0},
    {0},
};

const struct command endgames_command = {
    .name = "endgames",
    .summary = PHRASE("Make endgame tables for a variant of draughts"),
    .description = PHRASE("They replace any that the game had. From then on, play and analyse use "
                          "them at full strength. It works for international draughts and for the "
                          "8x8 variants but Turkish."),
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .flags = flags,
    .examples = (const char *const[]){"damoku endgames international",
                                      "damoku endgames english --pieces 5", NULL},
    .run = run,
};
