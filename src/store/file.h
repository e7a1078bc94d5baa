/* The library as one SQLite file: ways to open, copy and check it that know none of its tables. */
#pragma once

#include "store/database.h"

/* Paths with a meaning of their own. The first stays in memory until it outgrows SQLite's cache. */
#define TEMPORARY_FILE ""
#define MEMORY_FILE ":memory:"

#define SQLITE_SIGNATURE "SQLite format 3" /* a file begins with this and its NUL */
enum { APPLICATION_ID = 0x444d4b55 };      /* "DMKU" */

/* Connects to `store->path`, and reads nothing. `options` are those of SQLite's URIs: "mode=ro". */
MUST_CHECK dmk_status file_connect(struct store *store, const char *options, struct fault *fault);

/* A store with that connection, on a file that is neither checked nor upgraded. Close it even if
 * this fails. */
MUST_CHECK dmk_status file_open(struct store **store, const char *path, const char *options,
                                struct fault *fault);

/* The first value of the statement's first row, or 0. */
MUST_CHECK dmk_status file_read_number(struct store *store, const char *sql, int64_t *number,
                                       struct fault *fault);

/* Replaces all of `to` with one moment of `from`, page by page, damage and all. If there is a
 * `before_copy`, it is called on `to` once nobody else can write to that, and may not use its
 * connection. */
MUST_CHECK dmk_status file_copy(struct store *from, struct store *to, database_change *before_copy,
                                void *context, struct fault *fault);

/* Reads every page, and gives DMK_BAD_FILE for a broken table, or an index at odds with its table.
 */
MUST_CHECK dmk_status file_check(struct store *store, struct fault *fault);

/* Brings the schema up to date, or refuses the file as `store_open` does. */
MUST_CHECK dmk_status file_upgrade(struct store *store, struct fault *fault);

/* Gives DMK_REFUSED if `path` is a part of this library, under whatever name. `library` is as for
 * `store_open`. */
MUST_CHECK dmk_status file_refuse_library(const char *path, const char *library,
                                          struct fault *fault);

/* What SQLite and the journal add to a library's path for their own files. The library is last. */
enum { LIBRARY_PARTS = 5 };
extern const char *const library_parts[LIBRARY_PARTS];

struct file_path {
    char text[4096]; /* empty if it would be too long */
};

struct file_path file_path(const char *start, const char *ending);
