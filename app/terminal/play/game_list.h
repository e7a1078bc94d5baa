/* Games of the library, as the terminal lists them. */
#pragma once

#include "session/host.h"
#include "store/games/explore.h"

struct game_list_item {
    int64_t id;
    const struct game *game;
    int plies;
    enum stored_result result;
    bool resumable;
    char date[16];
    char players[2][64]; /* the one who begins comes first */
};

/* Zeroed, it is empty. */
struct game_list {
    struct game_list_item *games;
    int count;
    size_t capacity;
};

void game_list_free(struct game_list *list);

/* Up to `most` games, the newest first. A search may start with the name of a game, and the rest
 * of it is looked for in the tags. */
MUST_CHECK dmk_status game_list_search(struct game_list *list, struct host *host,
                                       struct span search, int most, struct fault *fault);

/* Up to `most` games that can be resumed, the last to be played first. */
MUST_CHECK dmk_status game_list_unfinished(struct game_list *list, struct host *host, int most,
                                           struct fault *fault);

/* The unfinished game that was played last, other than `except`. `game` may be NULL, for any. */
MUST_CHECK dmk_status game_list_find_unfinished(struct host *host, const struct game *game,
                                                int64_t except, int64_t *id, struct fault *fault);

/* Reads a game's number. */
MUST_CHECK dmk_status game_list_read_id(struct span text, int64_t *id, struct fault *fault);

/* "Ana against Ben" */
struct message game_list_players(const struct game_list_item *game);

/* "Ana against Ben, 12 moves, 2024.01.31" */
struct message game_list_summary(const struct game_list_item *game);
