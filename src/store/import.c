#include "store/import.h"

#include <stdlib.h>

#include "base/timer.h"
#include "store/games.h"

enum {
    BATCH_GAMES = SEGMENT_GAMES,
    BATCH_BYTES = 4 << 20,
    GIVE_WAY_MS = 2 /* longer than a waiting writer sleeps between its tries */
};

struct batch {
    const struct packed_game *games;
    int count;
    int added;
};

static dmk_status add_if_new(struct batch *batch, const struct packed_game *game,
                             struct visit_writer *visits, struct fault *fault)
{
    struct query query = QUERY(visits->store, "SELECT 1 FROM games WHERE fingerprint = ?",
                               value_number((int64_t)game->fingerprint));
    const bool is_present = query_next(&query);
    TRY(query_end(&query, DMK_OK, fault));
    if (is_present) {
        return DMK_OK;
    }
    int64_t id = 0;
    TRY(games_write(visits->store, game, &id, fault));
    batch->added++;
    return visits_add(visits, id, game->result, &game->visits, fault);
}

static dmk_status write_batch(struct store *store, void *context, struct fault *fault)
{
    struct batch *batch = context;
    struct visit_writer visits = {.store = store};
    dmk_status status = DMK_OK;
    for (int i = 0; status == DMK_OK && i < batch->count; i++) {
        status = add_if_new(batch, &batch->games[i], &visits, fault);
    }
    return visits_finish(&visits, status, fault);
}

dmk_status import_flush(struct import *import, struct fault *fault)
{
    struct batch batch = {.games = import->waiting, .count = import->waiting_count};
    if (batch.count > 0) {
        TRY(database_write(import->store, write_batch, &batch, fault));
    }
    import->added += batch.added;
    import->present += batch.count - batch.added;
    import->waiting_count = 0;
    import->waiting_bytes = 0;
    return DMK_OK;
}

dmk_status import_add(struct import *import, const struct record *record, struct fault *fault)
{
    if (import->waiting == NULL) {
        import->waiting = calloc(BATCH_GAMES, sizeof *import->waiting);
    }
    if (import->waiting == NULL) {
        return fault_no_memory(fault);
    }
    if (import->waiting_count == BATCH_GAMES || import->waiting_bytes >= BATCH_BYTES) {
        TRY(import_flush(import, fault));
        timer_sleep_ms(GIVE_WAY_MS);
    }
    struct packed_game *game = &import->waiting[import->waiting_count];
    TRY(pack_game(game, record, fault));
    import->waiting_count++;
    import->waiting_bytes += game->tags.length + game->moves.length + game->visits.length;
    return DMK_OK;
}

void import_free(struct import *import)
{
    for (int i = 0; import->waiting != NULL && i < BATCH_GAMES; i++) {
        pack_free(&import->waiting[i]);
    }
    free(import->waiting);
    *import = (struct import){0};
}
