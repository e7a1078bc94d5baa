/* Endgame tables: who wins each position of a few pieces, under the variant's own draw rules. */
#pragma once

#include "base/fault.h"
#include "search/oracle.h"

enum { FEWEST_ENDGAME_PIECES = 2, USUAL_ENDGAME_PIECES = 4, MOST_ENDGAME_PIECES = 5 };

struct endgames;

/* The most pieces that tables of this game can have, and 0 if it can have none. */
int endgames_most_pieces(const struct game *game);

struct endgames_watcher {
    void (*on_progress)(int64_t done, int64_t total, void *context); /* in positions; may be NULL */
    void *context;
};

MUST_CHECK dmk_status endgames_solve(struct endgames **tables, const struct game *game, int pieces,
                                     struct endgames_watcher watcher, struct fault *fault);

/* The bytes of their file, which last as long as the tables. */
struct span endgames_bytes(const struct endgames *tables);

/* Gives DMK_BAD_FILE for a file that is damaged, of another version or for other rules. */
MUST_CHECK dmk_status endgames_load(struct endgames **tables, const struct game *game,
                                    const char *path, struct fault *fault);

/* NULL is allowed. */
void endgames_free(struct endgames *tables);

/* For an engine that plays the tables' game, and no other variant. */
const struct oracle *endgames_oracle(const struct endgames *tables);
