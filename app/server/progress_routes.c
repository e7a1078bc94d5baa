/* How the drills stand, and which motifs recur. */
#include <time.h>

#include "server/routes.h"
#include "store/drills/progress.h"
#include "json/board.h"
#include "json/review.h"

static dmk_status show_progress(struct exchange *exchange, struct store *store,
                                struct record *record, struct fault *fault)
{
    (void)record;
    const int64_t now = time(NULL);
    const struct game *game = NULL;
    struct drill_progress progress;
    TRY(exchange_game(exchange, &game, fault));
    TRY(store_drill_progress(store, game, now, &progress, fault));
    return exchange_reply(exchange, json_of_drill_progress(&progress, now, exchange->language),
                          fault);
}

dmk_status progress_answer(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, show_progress, fault);
}
