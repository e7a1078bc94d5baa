#include "store/backup.h"

#include "store/backup/copy.h"

static dmk_status fill(struct store *store, struct store *copy, int64_t *games, struct fault *fault)
{
    TRY(database_run(copy, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF", fault));

    /* The journal comes first: a save may move from it into the library during the copy. */
    struct journal journal = {0};
    dmk_status status = journal_read(store, &journal, fault);
    if (status == DMK_OK) {
        status = file_copy(store, copy, NULL, NULL, fault);
    }
    if (status == DMK_OK) {
        status = copy_complete(copy, &journal, fault);
    }
    journal_free(&journal);
    TRY(status == DMK_BAD_FILE ? database_damaged(store, fault) : status);
    return copy_replay_games(copy, games, fault);
}

dmk_status store_backup(struct store *store, const char *path, int64_t *games, struct fault *fault)
{
    struct store *copy = NULL;
    dmk_status status = file_open(&copy, path, "mode=rw", fault);
    if (status == DMK_OK) {
        status = fill(store, copy, games, fault);
    }
    store_close(copy);
    return status;
}

dmk_status store_backup_bytes(struct store *store, struct buffer *bytes, int64_t *games,
                              struct fault *fault)
{
    struct store *copy = NULL;
    dmk_status status = file_open(&copy, MEMORY_FILE, "", fault);
    if (status == DMK_OK) {
        status = fill(store, copy, games, fault);
    }
    if (status == DMK_OK) {
        sqlite3_int64 length = 0;
        unsigned char *image = sqlite3_serialize(copy->connection, "main", &length, 0);
        buffer_add_bytes(bytes, image != NULL ? (char *)image : "", image != NULL ? length : 0);
        status = image == NULL || bytes->failed ? fault_no_memory(fault) : DMK_OK;
        sqlite3_free(image);
    }
    store_close(copy);
    return status;
}
