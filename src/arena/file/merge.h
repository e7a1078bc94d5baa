/* Joins the files of a match's shards. Each game counts once, however often it was played. One that
 * was set aside is left out. */
#pragma once

#include "arena/standings.h"
#include "media/output.h"

/* Zeroed, it is empty. */
struct merge {
    struct match_mark mark;
    const struct game *game;
    int player_count;
    bool has_changed[MAX_PLAYERS]; /* its command or files differ between games */
    struct merged_game *games;
    size_t count;
    size_t capacity;
    struct buffer texts;
};

void merge_free(struct merge *merge);

/* Takes in a file's games. It fails on one that is damaged or of another match. */
MUST_CHECK dmk_status merge_add_file(struct merge *merge, const char *path, struct fault *fault);

/* Starts and fills `standings`, and writes the games in order unless `output` is NULL. It fails if
 * any game of the match is missing. */
MUST_CHECK dmk_status merge_finish(struct merge *merge, struct standings *standings,
                                   struct output *output, struct fault *fault);
