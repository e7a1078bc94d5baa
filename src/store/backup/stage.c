#include "store/backup/stage.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/backup/copy.h"

/* A plain copy of a library says in two bytes of its header that it has a write-ahead log. It has
 * come without one, and the browser's SQLite would refuse it. */
enum { LOG_MARK_START = 18, LOG_MARK_END = 20, WITHOUT_LOG = 1, WITH_LOG = 2 };

static dmk_status refuse_foreign(const char *name, struct fault *fault)
{
    return FAIL(fault, DMK_BAD_FILE,
                "{0} is not a backup of a library: a file of games can be imported instead",
                as_text(name));
}

static dmk_status refuse_write(const char *path, struct fault *fault)
{
    return FAIL(fault, DMK_SYSTEM, "cannot write {0}: {1}", as_text(path), as_system_error(errno));
}

static dmk_status pour(struct source source, const char *name, FILE *file, const char *path,
                       struct fault *fault)
{
    static const char signature[] = SQLITE_SIGNATURE;
    char bytes[1 << 16];
    size_t checked = 0; /* so that a stream without end is refused at once */
    for (size_t length = 1; length > 0;) {
        const dmk_status status = source.read(source.context, bytes, sizeof bytes, &length, fault);
        if (status != DMK_OK) {
            const struct message cause = fault != NULL ? fault->cause : (struct message){0};
            return FAIL(fault, status, "{0}: {1}", as_text(name), as_message(&cause));
        }
        for (size_t i = 0; i < length && checked < LOG_MARK_END; i++, checked++) {
            if (checked < sizeof signature && bytes[i] != signature[checked]) {
                return refuse_foreign(name, fault);
            }
            if (checked >= LOG_MARK_START && bytes[i] == WITH_LOG) {
                bytes[i] = WITHOUT_LOG;
            }
        }
        TRY(fwrite(bytes, 1, length, file) == length ? DMK_OK : refuse_write(path, fault));
    }
    return DMK_OK;
}

static dmk_status write_bytes(struct source source, const char *name, const char *path,
                              struct fault *fault)
{
    FILE *file = fopen(path, "wbe");
    if (file == NULL) {
        return refuse_write(path, fault);
    }
    const dmk_status status = pour(source, name, file, path, fault);
    return fclose(file) == 0 || status != DMK_OK ? status : refuse_write(path, fault);
}

/* Part of a library that is in use, or whose program was killed, lies in the log beside it. */
static dmk_status copy_with_log(const char *name, struct store *staged, struct fault *fault)
{
    struct store *original = NULL;
    dmk_status status = file_open(&original, name, "mode=ro", fault);
    if (status == DMK_OK) {
        status = file_copy(original, staged, NULL, NULL, fault);
    }
    store_close(original);
    return status;
}

/* `is_refused` is set if the fault names the backup, and not its copy. */
static dmk_status check_stamp(struct store *staged, const char *name, bool *is_refused,
                              struct fault *fault)
{
    int64_t owner = 0;
    int64_t version = 0;
    TRY(file_read_number(staged, "PRAGMA application_id", &owner, fault));
    TRY(file_read_number(staged, "PRAGMA user_version", &version, fault));
    *is_refused = owner != APPLICATION_ID || version > staged->version;
    if (owner != APPLICATION_ID) {
        return refuse_foreign(name, fault);
    }
    return *is_refused ? FAIL(fault, DMK_BAD_FILE,
                              "{0} belongs to a newer Damoku: upgrade to use it", as_text(name))
                       : DMK_OK;
}

static dmk_status fill(struct store *staged, const char *name, bool has_log,
                       struct journal *journal, struct fault *fault)
{
    bool is_refused = false;
    dmk_status status = has_log ? copy_with_log(name, staged, fault) : DMK_OK;
    if (status == DMK_OK) {
        status = check_stamp(staged, name, &is_refused, fault);
    }
    if (status == DMK_OK) {
        status = copy_complete(staged, journal, fault);
    }
    return status == DMK_BAD_FILE && !is_refused
               ? FAIL(fault, status, "{0} is damaged", as_text(name))
               : status;
}

dmk_status restore_stage(struct store **staged, const char *path, const struct backup *backup,
                         int64_t *games, struct fault *fault)
{
    const char *name = backup->name;
    struct file_path own; /* with links followed */
    const bool is_file = backup->is_path && realpath(name, own.text) != NULL;
    const bool has_log = is_file && access(file_path(own.text, "-wal").text, F_OK) == 0;
    TRY(has_log ? DMK_OK : write_bytes(backup->source, name, path, fault));
    TRY(file_open(staged, path, "mode=rw", fault));

    struct journal journal = {0};
    dmk_status status = DMK_OK;
    if (is_file) {
        const struct store original = {.path = {.bytes = own.text, .length = strlen(own.text)}};
        status = journal_read(&original, &journal, fault);
    }
    if (status == DMK_OK) {
        status = fill(*staged, name, has_log, &journal, fault);
    }
    journal_free(&journal);
    TRY(status);
    status = copy_replay_games(*staged, games, fault);
    if (status == DMK_BAD_FILE && fault != NULL) {
        return FAIL(fault, status, "{0} is damaged: {1}", as_text(name), as_message(&fault->cause));
    }
    return status;
}
