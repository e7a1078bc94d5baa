/* Opens a library: checks whose it is, then brings it up to date. */
#include <stdio.h>
#include <stdlib.h>

#include "base/timer.h"
#include "store/database.h"
#include "store/played/journal.h"
#include "store/schema.h"

enum {
    APPLICATION_ID = 0x444d4b55, /* "DMKU" */
    LOG_RETRY_MS = 5,
    MOST_LOG_RETRIES = 1000
};

/* Refuses a file that this program must not touch. An empty one has version 0. */
static dmk_status read_version(struct store *store, int *version, struct fault *fault)
{
    struct query query = QUERY(store, "SELECT application_id, user_version,"
                                      " (SELECT count(*) FROM sqlite_master)"
                                      " FROM pragma_application_id, pragma_user_version");
    bool is_ours = false;
    if (query_next(&query)) {
        const int64_t owner = query_number(&query, 0);
        *version = (int)query_number(&query, 1);
        const bool is_empty = owner == 0 && *version == 0 && query_number(&query, 2) == 0;
        is_ours = is_empty || owner == APPLICATION_ID;
    }
    TRY(query_end(&query, DMK_OK, fault));
    if (!is_ours) {
        return FAIL(fault, DMK_BAD_FILE,
                    "{0} is another program's database: move it away, or set DAMOKU_HOME",
                    as_span(span_of_buffer(&store->path)));
    }
    return database_check_version(store, *version, fault);
}

/* With a write-ahead log, readers never wait and a commit survives the death of the program with no
 * wait for the disk. When two programs switch it on at once, SQLite fails one without waiting. */
static dmk_status use_log(struct store *store, struct fault *fault)
{
    for (int retries = 0;; retries++) {
        const int code =
            sqlite3_exec(store->connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (code != SQLITE_BUSY || retries == MOST_LOG_RETRIES) {
            return database_check(store, code, fault);
        }
        timer_sleep_ms(LOG_RETRY_MS);
    }
}

static dmk_status migrate(struct store *store, void *context, struct fault *fault)
{
    const struct schema *schema = context;
    int version = 0;
    /* Another program may have done it while this one waited for its turn. */
    TRY(read_version(store, &version, fault));
    for (; version < schema->version; version++) {
        TRY(database_run(store, schema->steps[version], fault));
    }
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, version);
    return database_run(store, stamp, fault);
}

static dmk_status find_file(struct buffer *file, const char *path, struct fault *fault)
{
    if (path == NULL) {
        TRY(store_make_folder(file, fault));
    }
    buffer_add(file, path != NULL ? path : "/library.sqlite");
    return file->failed ? fault_no_memory(fault) : DMK_OK;
}

static dmk_status prepare(struct store *store, const char *path, struct schema schema,
                          struct fault *fault)
{
    int version = 0;
    store->version = schema.version;
    TRY(find_file(&store->path, path, fault));
    TRY(database_connect(store, fault));

    /* Closing would fold a log into the file, and one that is refused must stay as it is. */
    sqlite3_db_config(store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    TRY(read_version(store, &version, fault));
    sqlite3_db_config(store->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);

    TRY(use_log(store, fault));
    TRY(database_run(store,
                     "PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
                     "PRAGMA cache_size = -16384; PRAGMA journal_size_limit = 16777216",
                     fault));
    return version < schema.version ? database_transact(store, migrate, &schema, fault) : DMK_OK;
}

dmk_status store_open_as(struct store **store, const char *path, const struct schema *schema,
                         struct fault *fault)
{
    *store = calloc(1, sizeof **store);
    if (*store == NULL) {
        return fault_no_memory(fault);
    }
    const dmk_status status = prepare(*store, path, *schema, fault);
    if (status != DMK_OK) {
        store_close(*store);
        *store = NULL;
    }
    return status;
}

dmk_status store_open(struct store **store, const char *path, struct fault *fault)
{
    TRY(store_open_as(store, path, &store_schema, fault));
    old_journal_recover(*store);
    journal_try_apply(*store, 0);
    return DMK_OK;
}

void store_close(struct store *store)
{
    if (store == NULL) {
        return;
    }
    while (store->connection != NULL && sqlite3_next_stmt(store->connection, NULL) != NULL) {
        sqlite3_finalize(sqlite3_next_stmt(store->connection, NULL));
    }
    sqlite3_close(store->connection);
    buffer_free(&store->path);
    free(store);
}
