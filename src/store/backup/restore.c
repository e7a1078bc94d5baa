/* A restore, step by step. A kill at any point leaves the former library or the restored one.
 *
 * 1. The backup is copied beside the library, and checked and upgraded there: it is "staged".
 * 2. The journal is written into the library, so that none of its saves reach the restored one.
 * 3. The library is locked. Its pages are copied to the file that is kept, and then replaced with
 *    the staged ones in one transaction, which running programs see as they see any other.
 *
 * A library that fails step 2 is renamed instead, with its log and its journal, and step 3 fills a
 * new one. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "store/backup/ids.h"
#include "store/backup/stage.h"
#include "store/journal/journal.h"
#include "store/salvage/salvage.h"

struct restoring {
    const char *path;
    int folder; /* locked, so that restores take turns */
    struct file_path staged_path;
    struct file_path keeping_path; /* the kept file, until it is whole */
    struct store *staged;
    bool is_new; /* there is no library to keep */
    struct restoration *result;
};

static dmk_status check_call(bool is_done, const char *path, struct fault *fault)
{
    return is_done ? DMK_OK
                   : FAIL(fault, DMK_SYSTEM, "cannot write {0}: {1}", as_text(path),
                          as_system_error(errno));
}

static void remove_parts(const char *path)
{
    for (int i = 0; i < LIBRARY_PARTS; i++) {
        unlink(file_path(path, library_parts[i]).text);
    }
}

/* It replaces what a restore that was killed has left. */
static dmk_status make_private_file(const char *path, struct fault *fault)
{
    remove_parts(path);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return check_call(file >= 0 && close(file) == 0, path, fault);
}

/* library-before-restore-20240131-235959.sqlite, or a second later if that is taken. */
static struct file_path choose_kept_path(const char *library)
{
    struct file_path stem = file_path(library, "");
    char *extension = strrchr(stem.text, '.');
    if (extension != NULL && strcmp(extension, ".sqlite") == 0) {
        *extension = '\0';
    }
    for (time_t moment = time(NULL);; moment++) {
        struct tm local = {0};
        char ending[64];
        localtime_r(&moment, &local);
        strftime(ending, sizeof ending, "-before-restore-%Y%m%d-%H%M%S.sqlite", &local);
        const struct file_path path = file_path(stem.text, ending);
        bool is_taken = false;
        for (int i = 0; path.text[0] != '\0' && i < LIBRARY_PARTS; i++) {
            is_taken |= access(file_path(path.text, library_parts[i]).text, F_OK) == 0;
        }
        if (!is_taken) {
            return path;
        }
    }
}

static dmk_status keep_copy(struct restoring *restoring, struct store *former, struct fault *fault)
{
    struct store *copy = NULL;
    TRY(make_private_file(restoring->keeping_path.text, fault));
    dmk_status status = file_open(&copy, restoring->keeping_path.text, "mode=rw", fault);
    if (status == DMK_OK) {
        status = database_run(copy, "PRAGMA journal_mode = MEMORY", fault);
    }
    if (status == DMK_OK) {
        status = file_copy(former, copy, NULL, NULL, fault);
    }
    store_close(copy);
    TRY(status);
    const struct file_path kept = choose_kept_path(restoring->path);
    TRY(check_call(rename(restoring->keeping_path.text, kept.text) == 0, kept.text, fault));
    restoring->result->kept = kept;
    (void)fsync(restoring->folder);
    return DMK_OK;
}

/* Nobody can write to the library now, so nothing falls between its copy and its replacement. */
static dmk_status keep_former(struct store *library, void *context, struct fault *fault)
{
    (void)library;
    struct restoring *restoring = context;
    struct store *former = NULL;
    int64_t tables_in_use = 0;
    dmk_status status = salvage_open(&former, restoring->path, fault);
    if (status == DMK_OK) {
        status = ids_carry_over(former, restoring->staged, fault);
    }
    if (status == DMK_OK && restoring->is_new) { /* unless a program has added to it meanwhile */
        status =
            file_read_number(former, "SELECT count(*) FROM sqlite_sequence", &tables_in_use, fault);
    }
    if (status == DMK_OK && !restoring->result->was_moved &&
        (!restoring->is_new || tables_in_use > 0)) {
        status = keep_copy(restoring, former, fault);
    }
    store_close(former);
    return status;
}

static dmk_status move_aside(struct restoring *restoring, struct fault *fault)
{
    struct store *former = NULL;
    const dmk_status status = salvage_open(&former, restoring->path, NULL) == DMK_OK
                                  ? ids_carry_over(former, restoring->staged, fault)
                                  : DMK_OK;
    store_close(former);
    TRY(status);
    const struct file_path kept = choose_kept_path(restoring->path);
    for (int i = 0; i < LIBRARY_PARTS; i++) {
        const struct file_path from = file_path(restoring->path, library_parts[i]);
        const struct file_path to = file_path(kept.text, library_parts[i]);
        TRY(check_call(rename(from.text, to.text) == 0 || errno == ENOENT, to.text, fault));
    }
    restoring->result->kept = kept;
    restoring->result->was_moved = true;
    return DMK_OK;
}

static dmk_status open_and_apply_journal(const char *path, struct store **library,
                                         struct fault *fault)
{
    TRY(store_open(library, path, fault));
    /* Saves gather in the journal for as long as another program holds the lock. */
    TRY(database_run(*library, "BEGIN IMMEDIATE; COMMIT", fault));
    return journal_apply(*library, fault);
}

/* SQLite cannot change the size of pages in a file that has a write-ahead log. */
static dmk_status match_page_size(struct store *staged, struct store *library, struct fault *fault)
{
    int64_t own = 0;
    int64_t wanted = 0;
    TRY(file_read_number(staged, "PRAGMA page_size", &own, fault));
    TRY(file_read_number(library, "PRAGMA page_size", &wanted, fault));
    char script[64];
    snprintf(script, sizeof script, "PRAGMA page_size = %d; VACUUM", (int)wanted);
    return own != wanted ? database_run(staged, script, fault) : DMK_OK;
}

static bool is_unusable(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && (!S_ISREG(file.st_mode) || access(path, R_OK | W_OK) != 0);
}

static dmk_status replace(struct restoring *restoring, struct store **library, struct fault *fault)
{
    restoring->is_new = access(restoring->path, F_OK) != 0;
    dmk_status status = is_unusable(restoring->path)
                            ? DMK_BAD_FILE
                            : open_and_apply_journal(restoring->path, library, fault);
    if (status == DMK_BAD_FILE) {
        store_close(*library);
        *library = NULL;
        TRY(move_aside(restoring, fault));
        status = store_open(library, restoring->path, fault);
    }
    TRY(status);
    TRY(match_page_size(restoring->staged, *library, fault));
    TRY(database_run(*library, "PRAGMA synchronous = FULL", fault));
    TRY(file_copy(restoring->staged, *library, keep_former, restoring, fault));
    sqlite3_wal_checkpoint((*library)->connection, NULL);
    return DMK_OK;
}

static dmk_status run(struct restoring *restoring, const struct backup *backup, struct fault *fault)
{
    struct store *library = NULL;
    dmk_status status = make_private_file(restoring->staged_path.text, fault);
    if (status == DMK_OK) {
        status = restore_stage(&restoring->staged, restoring->staged_path.text, backup,
                               &restoring->result->games, fault);
    }
    if (status == DMK_OK) {
        status = replace(restoring, &library, fault);
    }
    store_close(restoring->staged);
    remove_parts(restoring->staged_path.text);
    remove_parts(restoring->keeping_path.text);
    store_close(library);
    if (status != DMK_OK && !restoring->result->was_moved) {
        unlink(restoring->result->kept.text);
        restoring->result->kept = (struct file_path){0};
    }
    return status;
}

static dmk_status run_alone(const char *path, const struct backup *backup,
                            struct restoration *restoration, struct fault *fault)
{
    struct file_path folder = file_path(path, "");
    struct restoring restoring = {.path = path,
                                  .folder = open(dirname(folder.text), O_RDONLY | O_CLOEXEC),
                                  .staged_path = file_path(path, "-restoring"),
                                  .keeping_path = file_path(path, "-keeping"),
                                  .result = restoration};
    TRY(check_call(restoring.folder >= 0, path, fault));
    (void)flock(restoring.folder, LOCK_EX);
    const dmk_status status = run(&restoring, backup, fault);
    close(restoring.folder);
    return status;
}

dmk_status store_restore(const char *library, const struct backup *backup,
                         struct restoration *restoration, struct fault *fault)
{
    *restoration = (struct restoration){0};
    TRY(backup->is_path ? file_refuse_library(backup->name, library, fault) : DMK_OK);
    struct buffer path = {0};
    dmk_status status = store_file_path(library, &path, fault);
    if (status == DMK_OK) {
        status = run_alone(path.bytes, backup, restoration, fault);
    }
    buffer_free(&path);
    return status;
}
