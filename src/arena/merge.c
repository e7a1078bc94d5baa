#include "arena/merge.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "arena/each_game.h"
#include "base/array.h"
#include "formats/writer.h"

struct merged_game {
    struct game_result result;
    size_t text_start; /* in the merge's `texts` */
    size_t text_length;
};

void merge_free(struct merge *merge)
{
    free(merge->games);
    buffer_free(&merge->texts);
}

static dmk_status add_game(struct record *record, void *context, struct fault *fault)
{
    struct merge *merge = context;
    struct merged_game game = {.text_start = merge->texts.length};
    if (!game_result_read(&game.result, record)) {
        return FAIL(fault, DMK_BAD_FILE, "it is cut short, or was not played in a match");
    }
    const struct match_mark mark = game.result.match;
    if (merge->count > 0 && !match_marks_agree(mark, merge->mark)) {
        return FAIL(fault, DMK_BAD_FILE, "it was played in another match");
    }
    /* A match that was made longer has games from before that. */
    if (mark.games > merge->mark.games) {
        merge->mark = mark;
    }
    TRY(writer_add_game(&merge->texts, record, format_of_game(record_game(record)), NULL, fault));
    game.text_length = merge->texts.length - game.text_start;

    struct merged_game *games =
        array_reserve(merge->games, &merge->capacity, merge->count + 1, sizeof *games);
    if (games == NULL) {
        return fault_no_memory(fault);
    }
    merge->games = games;
    games[merge->count++] = game;
    return DMK_OK;
}

dmk_status merge_add_file(struct merge *merge, const char *path, struct fault *fault)
{
    /* With more shards than pairs of games, some have nothing to write. */
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size == 0) {
        return DMK_OK;
    }
    return each_game_in(path, NULL, add_game, merge, fault);
}

/* Of two copies of a game, the one that was read first comes first. */
static int compare_games(const void *left, const void *right)
{
    const struct merged_game *a = left;
    const struct merged_game *b = right;
    if (a->result.number != b->result.number) {
        return a->result.number < b->result.number ? -1 : 1;
    }
    return (a->text_start > b->text_start) - (a->text_start < b->text_start);
}

dmk_status merge_finish(struct merge *merge, struct standings *standings, struct output *output,
                        struct fault *fault)
{
    if (merge->count == 0) {
        return FAIL(fault, DMK_BAD_FILE, "these files hold no game");
    }
    qsort(merge->games, merge->count, sizeof *merge->games, compare_games);
    for (size_t i = 0; i < merge->count; i++) {
        const struct merged_game *game = &merge->games[i];
        if (game->result.number != standings->games + 1) {
            continue;
        }
        standings_add(standings, &game->result);
        if (output != NULL) {
            TRY(output_write(output, merge->texts.bytes + game->text_start, game->text_length,
                             fault));
        }
    }
    if (standings->games < merge->mark.games) {
        return FAIL(fault, DMK_BAD_FILE,
                    "game {0} of {1} is missing: a shard is unfinished or was left out",
                    as_number(standings->games + 1), as_number(merge->mark.games));
    }
    return DMK_OK;
}
