/* Games that are played here: saved at every move, and taken up again later. */
#pragma once

#include "record/live.h"
#include "store/store.h"

/* Ties a live game to its place in the library. For a new game, zero it and set `settings`. */
struct sitting {
    int64_t id;               /* 0 until it is first saved */
    uint64_t revision;        /* what the library held when this copy last read or wrote it */
    struct settings settings; /* for a rematch; the seed is not kept */
};

/* Saves the game as it stands, after it has brought its tags up to date and dated it. Call it after
 * every change. If another copy has changed or deleted the game meanwhile, this one's changes are
 * saved as a new game, and `sitting->id` changes. After a failure, the next save makes up for it.
 */
MUST_CHECK dmk_status store_save(struct store *store, struct sitting *sitting,
                                 struct live_game *live, int64_t now_ms, struct fault *fault);

/* Sets the Date tag to today, unless there is one. */
MUST_CHECK dmk_status store_date_if_undated(struct tags *tags, struct fault *fault);

/* For a store that stays open only to save. It then keeps few pages in memory, where it would in
 * time keep all that it has written. */
void store_suit_to_saving(struct store *store);

/* Fills a zeroed or used `live` with a game as it was last saved, finished or not. Its clock is
 * paused until `live_resume`. An id that is unknown, or an imported game's, gives DMK_REFUSED. */
MUST_CHECK dmk_status store_resume(struct store *store, int64_t id, struct sitting *sitting,
                                   struct live_game *live, struct fault *fault);
