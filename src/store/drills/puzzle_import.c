#include "store/drills/puzzle_import.h"

#include <stdlib.h>

#include "coach/drills/lichess.h"
#include "store/drills/puzzle_rows.h"

/* Few enough that a game which is being saved does not wait long for its turn. */
enum { BATCH_SIZE = 2000 };

struct batch {
    struct store *store;
    struct puzzle_import *import;
    struct puzzle *puzzles;
    int count;
    int added;
};

static dmk_status write_batch(struct store *store, void *context, struct fault *fault)
{
    struct batch *batch = context;
    batch->added = 0;
    for (int i = 0; i < batch->count; i++) {
        bool added = false;
        TRY(puzzles_add(store, &batch->puzzles[i], ORIGIN_IMPORTED, &added, fault));
        batch->added += added;
    }
    return DMK_OK;
}

static dmk_status flush(struct batch *batch, struct fault *fault)
{
    struct puzzle_import *import = batch->import;
    TRY(database_write(batch->store, write_batch, batch, fault));
    import->added += batch->added;
    import->present += batch->count - batch->added;
    batch->count = 0;
    if (import->on_progress != NULL) {
        import->on_progress(import);
    }
    return DMK_OK;
}

static dmk_status take_row(const struct puzzle *puzzle, const struct fault *bad_row, void *context,
                           struct fault *fault)
{
    struct batch *batch = context;
    struct puzzle_import *import = batch->import;
    if (bad_row == NULL) {
        batch->puzzles[batch->count++] = *puzzle;
        return batch->count == BATCH_SIZE ? flush(batch, fault) : DMK_OK;
    }
    import->faults++;
    if (import->on_fault != NULL) {
        import->on_fault(bad_row, import->context);
    }
    return DMK_OK;
}

dmk_status store_import_puzzles(struct store *store, struct source source,
                                struct puzzle_import *import, struct fault *fault)
{
    struct batch batch = {store, import, malloc(BATCH_SIZE * sizeof *batch.puzzles), 0, 0};
    if (batch.puzzles == NULL) {
        return fault_no_memory(fault);
    }
    dmk_status status = lichess_read(source, take_row, &batch, fault);
    if (status == DMK_OK) {
        status = flush(&batch, fault);
    }
    free(batch.puzzles);
    return status;
}
