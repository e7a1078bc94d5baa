#include "store/salvage/pages.h"

#include <stdio.h>
#include <stdlib.h>

#include "store/file.h"

enum { SMALLEST_PAGE = 512, USUAL_PAGE = 4096, WORD = 4, MOST_MISSING_PAGES = 1 << 22 };

/* Offsets in the headers of the file, of the log, of a frame of the log, and of a free list. */
enum { FILE_PAGE_SIZE = 16, FILE_FREE_LIST = 32, FILE_USER_VERSION = 60, FILE_HEADER = 100 };
enum { LOG_PAGE_SIZE = 8, LOG_SALT = 16, LOG_HEADER = 32, SALT_BYTES = 8 };
enum { FRAME_PAGE_COUNT = 4, FRAME_SALT = 8, FRAME_HEADER = 24 };
enum { FREE_COUNT = 4, FREE_HEADER = 8 };

static const char signature[] = SQLITE_SIGNATURE;

static uint32_t read_word(const uint8_t *bytes)
{
    return (uint32_t)read_big_endian(bytes, WORD);
}

/* The file is read through SQLite's descriptor: to close one of our own would drop the locks of
 * every connection of this process. The log has no locks. */
static bool read_file(const struct pages *pages, uint8_t *bytes, size_t length, int64_t offset)
{
    const int code = pages->file->pMethods->xRead(pages->file, bytes, (int)length, offset);
    return code == SQLITE_OK || code == SQLITE_IOERR_SHORT_READ;
}

static void read_log(struct store *store, struct buffer *log)
{
    FILE *file = fopen(sqlite3_filename_wal(sqlite3_db_filename(store->connection, "main")), "rbe");
    if (file == NULL) {
        return;
    }
    char bytes[BUFSIZ];
    for (size_t count; (count = fread(bytes, 1, sizeof bytes, file)) > 0;) {
        buffer_add_bytes(log, bytes, count);
    }
    fclose(file);
}

static size_t find_page_size(const struct pages *pages)
{
    uint8_t header[FILE_HEADER];
    size_t size = 0;
    if (read_file(pages, header, sizeof header, 0) &&
        memcmp(header, signature, sizeof signature) == 0) {
        size = read_big_endian(header + FILE_PAGE_SIZE, 2);
        size = size == 1 ? LARGEST_PAGE : size;
    } else if (pages->log.length >= LOG_HEADER) {
        size = read_word((const uint8_t *)pages->log.bytes + LOG_PAGE_SIZE);
    }
    const bool is_valid = size >= SMALLEST_PAGE && size <= LARGEST_PAGE && (size & (size - 1)) == 0;
    return is_valid ? size : USUAL_PAGE;
}

/* Where the log's last commit ends. It also tells how many pages the file then had. */
static size_t find_last_commit(const struct pages *pages, uint32_t *count)
{
    const uint8_t *log = (const uint8_t *)pages->log.bytes;
    const size_t frame = FRAME_HEADER + pages->size;
    size_t end = 0;
    for (size_t at = LOG_HEADER; at + frame <= pages->log.length &&
                                 memcmp(log + at + FRAME_SALT, log + LOG_SALT, SALT_BYTES) == 0;
         at += frame) {
        if (read_word(log + at + FRAME_PAGE_COUNT) != 0) {
            *count = read_word(log + at + FRAME_PAGE_COUNT);
            end = at + frame;
        }
    }
    return end;
}

static void note_logged_pages(struct pages *pages, size_t end)
{
    for (size_t at = LOG_HEADER; at < end; at += FRAME_HEADER + pages->size) {
        const uint8_t *frame = (const uint8_t *)pages->log.bytes + at;
        if (read_word(frame) <= pages->count) {
            pages->states[read_word(frame)].logged = frame + FRAME_HEADER;
        }
    }
}

static void read_header(struct pages *pages)
{
    uint8_t page[LARGEST_PAGE];
    if (!pages_read(pages, 1, page) || memcmp(page, signature, sizeof signature) != 0) {
        return;
    }
    pages->schema_version = (int32_t)read_word(page + FILE_USER_VERSION);
    for (uint32_t list = read_word(page + FILE_FREE_LIST); pages_read(pages, list, page);
         list = read_word(page)) {
        const size_t count = read_word(page + FREE_COUNT);
        if (count > (pages->size - FREE_HEADER) / WORD) {
            return;
        }
        pages->states[list].is_free = true;
        for (size_t i = 0; i < count; i++) {
            const uint32_t number = read_word(page + FREE_HEADER + i * WORD);
            pages->states[number <= pages->count ? number : 0].is_free = true;
        }
    }
}

dmk_status pages_open(struct pages *pages, struct store *store, struct fault *fault)
{
    sqlite3_int64 bytes = 0;
    sqlite3_file_control(store->connection, "main", SQLITE_FCNTL_FILE_POINTER, &pages->file);
    TRY(database_check(store, pages->file->pMethods->xFileSize(pages->file, &bytes), fault));
    read_log(store, &pages->log);
    pages->size = find_page_size(pages);

    const int64_t in_file = (bytes + (int64_t)pages->size - 1) / (int64_t)pages->size;
    uint32_t count = (uint32_t)in_file;
    const size_t log_end = find_last_commit(pages, &count);
    pages->count = (uint32_t)min_int64(count, in_file + MOST_MISSING_PAGES);
    pages->states = calloc((size_t)pages->count + 1, sizeof *pages->states);
    if (pages->states == NULL || pages->log.failed) {
        return fault_no_memory(fault);
    }
    note_logged_pages(pages, log_end);
    read_header(pages);
    return DMK_OK;
}

void pages_close(struct pages *pages)
{
    buffer_free(&pages->log);
    free(pages->states);
}

bool pages_read(const struct pages *pages, uint32_t number, uint8_t *page)
{
    if (number == 0 || number > pages->count || pages->states[number].is_free) {
        return false;
    }
    if (pages->states[number].logged != NULL) {
        memcpy(page, pages->states[number].logged, pages->size);
        return true;
    }
    return read_file(pages, page, pages->size, (int64_t)(number - 1) * (int64_t)pages->size);
}
