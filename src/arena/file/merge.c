#include "arena/file/merge.h"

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
    if (game.result.set_aside != NOT_SET_ASIDE) {
        return DMK_OK;
    }
    const struct match_mark mark = game.result.match;
    if (merge->count > 0 && !match_marks_agree(mark, merge->mark)) {
        return FAIL(fault, DMK_BAD_FILE, "it was played in another match");
    }
    /* A match that was made longer has games from before that. */
    if (mark.games > merge->mark.games) {
        merge->mark = mark;
    }
    merge->game = record_game(record);
    for (int i = 0; i < 2; i++) {
        merge->player_count = max_int(merge->player_count, game.result.players[i] + 1);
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

static bool have_same_players(const struct game_result *a, const struct game_result *b)
{
    return (a->players[0] == b->players[0] && a->players[1] == b->players[1]) ||
           (a->players[0] == b->players[1] && a->players[1] == b->players[0]);
}

/* A match that was made longer may have numbered its games anew. */
static dmk_status check_copies(const struct merge *merge, struct fault *fault)
{
    for (size_t i = 1; i < merge->count; i++) {
        const struct game_result *one = &merge->games[i - 1].result;
        const struct game_result *other = &merge->games[i].result;
        if (one->number == other->number && !have_same_players(one, other)) {
            return FAIL(fault, DMK_BAD_FILE, "game {0}: {1}", as_number(one->number),
                        as_phrase(PHRASE("it was played in another match")));
        }
    }
    return DMK_OK;
}

static void find_changed_players(struct merge *merge)
{
    uint64_t versions[MAX_PLAYERS] = {0};
    for (size_t i = 0; i < merge->count; i++) {
        const struct game_result *result = &merge->games[i].result;
        for (int side = 0; side < 2 && result->match.terms != 0; side++) {
            const int player = result->players[side];
            merge->has_changed[player] |=
                versions[player] != 0 && versions[player] != result->marks[side].version;
            versions[player] = result->marks[side].version;
        }
    }
}

dmk_status merge_finish(struct merge *merge, struct standings *standings, struct output *output,
                        struct fault *fault)
{
    if (merge->count == 0) {
        return FAIL(fault, DMK_BAD_FILE, "these files hold no game");
    }
    qsort(merge->games, merge->count, sizeof *merge->games, compare_games);
    TRY(check_copies(merge, fault));
    find_changed_players(merge);
    TRY(standings_start(standings, merge->player_count, fault));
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
