#include "store/journal/journal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/timer.h"
#include "store/games/stored_text.h"
#include "store/journal/old_journal.h"

/* A file holds the fields of a save as stored_text.h writes tags, and then this. */
#define LAST_LINE "\"end\" \"\"\n"
#define EXTENSION ".save"

/* By then, the program that began a file is no longer writing it. */
enum { UNFINISHED_LIFE_MS = 60 * MS_PER_MINUTE };

enum { MOST_READINGS = 1000 };

struct journal_path journal_path(const struct store *store, const char *name)
{
    struct journal_path path;
    struct buffer out = buffer_over(path.text, sizeof path.text);
    buffer_printf(&out, "%s-moves/%s", buffer_text(&store->path), name);
    buffer_truncate(&out, out.failed ? 0 : out.length);
    return path;
}

static dmk_status refuse_file(const struct journal_path *path, int error, struct fault *fault)
{
    return FAIL(fault, DMK_SYSTEM, "cannot use the library {0}: {1}", as_text(path->text),
                as_system_error(error));
}

/* Writing */

static dmk_status write_file(const struct journal_path *path, struct span text, struct fault *fault)
{
    const int file = open(path->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) {
        return refuse_file(path, errno, fault);
    }
    errno = ENOSPC; /* which a short write leaves unsaid */
    const bool is_written = write(file, text.start, text.length) == (ssize_t)text.length;
    if (close(file) == 0 && is_written) {
        return DMK_OK;
    }
    const int error = errno;
    unlink(path->text);
    return refuse_file(path, error, fault);
}

dmk_status journal_add(const struct store *store, const struct tags *save,
                       struct journal_name *name, struct fault *fault)
{
    /* The steady clock orders the saves of one millisecond. */
    snprintf(name->text, sizeof name->text, "%014" PRId64 "-%016" PRIx64 "-%08" PRIx32 EXTENSION,
             timer_calendar_ms(), (uint64_t)timer_now_ns(), (uint32_t)save_revision(save).writer);
    mkdir(journal_path(store, "").text, S_IRWXU);
    const struct journal_path path = journal_path(store, name->text);
    struct buffer text = {0};
    stored_tags_write(save, &text);
    buffer_add(&text, LAST_LINE);
    const dmk_status status =
        text.failed ? fault_no_memory(fault) : write_file(&path, span_of_buffer(&text), fault);
    buffer_free(&text);
    return status;
}

void journal_remove(const struct store *store, const char *name)
{
    unlink(journal_path(store, name).text);
}

/* Reading */

static int is_save(const struct dirent *file)
{
    const char *extension = strchr(file->d_name, '.');
    const bool is_named_so =
        extension != NULL ? strcmp(extension, EXTENSION) == 0 : old_journal_id(file->d_name) != 0;
    return is_named_so && strlen(file->d_name) < sizeof(struct journal_name);
}

static int oldest_first(const struct dirent **a, const struct dirent **b)
{
    const int order = (old_journal_id((*b)->d_name) != 0) - (old_journal_id((*a)->d_name) != 0);
    return order != 0 ? order : strcmp((*a)->d_name, (*b)->d_name);
}

/* The names of the saves, in order. It gives their count, or -1 with errno. */
static int list_saves(const struct store *store, struct dirent ***files)
{
    *files = NULL;
    const int count = scandir(journal_path(store, "").text, files, is_save, oldest_first);
    return count < 0 && (errno == ENOENT || errno == ENOTDIR) ? 0 : count;
}

static void free_list(struct dirent **files, int count)
{
    for (int i = 0; i < count; i++) {
        free(files[i]);
    }
    free(files);
}

bool journal_is_empty(const struct store *store)
{
    struct dirent **files = NULL;
    const int count = list_saves(store, &files);
    free_list(files, count);
    return count == 0;
}

/* DMK_REFUSED means that the file is gone. */
static dmk_status read_file(const struct journal_path *path, struct buffer *text,
                            struct fault *fault)
{
    const int file = open(path->text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT ? DMK_REFUSED : refuse_file(path, errno, fault);
    }
    char bytes[4096];
    ssize_t count = 0;
    buffer_clear(text);
    while ((count = read(file, bytes, sizeof bytes)) > 0) {
        buffer_add_bytes(text, bytes, (size_t)count);
    }
    const int error = errno;
    close(file);
    TRY(count < 0 ? refuse_file(path, error, fault) : DMK_OK);
    return text->failed ? fault_no_memory(fault) : DMK_OK;
}

static dmk_status read_entry(const struct store *store, const char *name, struct buffer *text,
                             struct journal *journal, struct fault *fault)
{
    const struct journal_path path = journal_path(store, name);
    TRY(read_file(&path, text, fault));
    struct journal_entry *entries =
        array_reserve(journal->entries, &journal->capacity, journal->count + 1, sizeof *entries);
    if (entries == NULL) {
        return fault_no_memory(fault);
    }
    journal->entries = entries;
    struct journal_entry *entry = &entries[journal->count];
    *entry = (struct journal_entry){0};
    memcpy(entry->name.text, name, strlen(name));
    if (old_journal_id(name) != 0) {
        entry->old_text = *text;
        *text = (struct buffer){0};
        journal->count++;
        return DMK_OK;
    }

    const dmk_status status = stored_tags_read(&entry->save, span_of_buffer(text), NULL);
    if (status == DMK_OK && tags_get(&entry->save, "end") != NULL) {
        journal->count++;
        return DMK_OK;
    }
    tags_free(&entry->save);
    if (status == DMK_NO_MEMORY) {
        return fault_no_memory(fault);
    }
    if (strtoll(name, NULL, 10) < timer_calendar_ms() - UNFINISHED_LIFE_MS) {
        journal_remove(store, name);
    }
    return DMK_OK;
}

static dmk_status read_entries(const struct store *store, struct journal *journal,
                               struct fault *fault)
{
    struct dirent **files = NULL;
    const int count = list_saves(store, &files);
    if (count < 0) {
        const int error = errno;
        const struct journal_path folder = journal_path(store, "");
        return refuse_file(&folder, error, fault);
    }
    struct buffer text = {0};
    dmk_status status = DMK_OK;
    for (int i = 0; status == DMK_OK && i < count; i++) {
        status = read_entry(store, files[i]->d_name, &text, journal, fault);
    }
    buffer_free(&text);
    free_list(files, count);
    return status;
}

dmk_status journal_read(const struct store *store, struct journal *journal, struct fault *fault)
{
    /* A file that is gone may have made way for a later one, which the list did not have. */
    for (int tries = 0; tries < MOST_READINGS; tries++) {
        journal_free(journal);
        const dmk_status status = read_entries(store, journal, fault);
        if (status != DMK_REFUSED) {
            return status;
        }
    }
    const struct journal_path folder = journal_path(store, "");
    return refuse_file(&folder, EBUSY, fault);
}

void journal_free(struct journal *journal)
{
    for (size_t i = 0; i < journal->count; i++) {
        buffer_free(&journal->entries[i].old_text);
        tags_free(&journal->entries[i].save);
    }
    free(journal->entries);
    *journal = (struct journal){0};
}
