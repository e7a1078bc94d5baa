#include "store/file.h"

#include <libgen.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "store/schema.h"

dmk_status file_connect(struct store *store, const char *options, struct fault *fault)
{
    struct buffer uri = {0};
    buffer_add(&uri, "file:");
    for (size_t i = 0; i < store->path.length; i++) {
        buffer_printf(&uri, "%%%02x", (unsigned char)store->path.bytes[i]);
    }
    buffer_printf(&uri, "?%s", options);
    const dmk_status status =
        uri.failed ? fault_no_memory(fault) : database_connect(store, uri.bytes, fault);
    buffer_free(&uri);
    return status;
}

dmk_status file_open(struct store **store, const char *path, const char *options,
                     struct fault *fault)
{
    *store = calloc(1, sizeof **store);
    if (*store == NULL) {
        return fault_no_memory(fault);
    }
    (*store)->version = store_schema.version;
    TRY(store_file_path(path, &(*store)->path, fault));
    return file_connect(*store, options, fault);
}

dmk_status file_read_number(struct store *store, const char *sql, int64_t *number,
                            struct fault *fault)
{
    struct query query = QUERY(store, sql);
    *number = query_next(&query) ? query_number(&query, 0) : 0;
    return query_end(&query, DMK_OK, fault);
}

dmk_status file_copy(struct store *from, struct store *to, database_change *before_copy,
                     void *context, struct fault *fault)
{
    sqlite3_backup *copy = sqlite3_backup_init(to->connection, "main", from->connection, "main");
    if (copy == NULL) {
        return database_check(to, sqlite3_errcode(to->connection), fault);
    }
    /* A step of no pages takes the lock on `to`, which is held to the end. */
    dmk_status status = database_check(to, sqlite3_backup_step(copy, 0), fault);
    if (status == DMK_OK && before_copy != NULL) {
        status = before_copy(to, context, fault);
    }
    const int code = status == DMK_OK ? sqlite3_backup_step(copy, -1) : SQLITE_OK;
    sqlite3_backup_finish(copy);
    TRY(status);
    return code == SQLITE_FULL ? FAIL(fault, DMK_SYSTEM, "the disk is full")
                               : database_check(to, code, fault);
}

dmk_status file_check(struct store *store, struct fault *fault)
{
    struct query query = QUERY(store, "PRAGMA integrity_check(1)");
    const bool is_sound = query_next(&query) && span_is(query_text(&query, 0), "ok");
    TRY(query_end(&query, DMK_OK, fault));
    return is_sound ? DMK_OK : database_damaged(store, fault);
}

const char *const library_parts[LIBRARY_PARTS] = {"-shm", "-wal", "-journal", "-moves", ""};

struct file_path file_path(const char *start, const char *ending)
{
    struct file_path path;
    struct buffer out = buffer_over(path.text, sizeof path.text);
    buffer_printf(&out, "%s%s", start, ending);
    buffer_truncate(&out, out.failed ? 0 : out.length);
    return path;
}

static bool are_one_file(const char *first, const char *second)
{
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

/* The files need not exist yet. */
static bool are_one_name(struct file_path first, struct file_path second)
{
    return strcmp(basename(first.text), basename(second.text)) == 0 &&
           are_one_file(dirname(first.text), dirname(second.text));
}

dmk_status file_refuse_library(const char *path, const char *library, struct fault *fault)
{
    struct buffer own = {0};
    struct file_path copy = file_path(path, "");
    const char *folder = dirname(copy.text);
    dmk_status status = store_file_path(library, &own, fault);
    for (int i = 0; status == DMK_OK && i < LIBRARY_PARTS; i++) {
        const struct file_path part = file_path(own.bytes, library_parts[i]);
        if (are_one_file(path, part.text) || are_one_file(folder, part.text) ||
            are_one_name(file_path(path, ""), part)) {
            status = FAIL(fault, DMK_REFUSED, "{0} is the library itself, or a part of it",
                          as_text(path));
        }
    }
    buffer_free(&own);
    return status;
}
