/* The pages of a SQLite file, read without SQLite, which gives up at the first one that is damaged.
 * The layout is that of https://sqlite.org/fileformat2.html. */
#pragma once

#include "store/database.h"

enum { LARGEST_PAGE = 65536 };

struct page_state {
    const uint8_t *logged; /* its latest version, if that is in the write-ahead log */
    bool is_free;          /* it may hold rows that were deleted */
};

struct pages {
    sqlite3_file *file;
    size_t size;
    uint32_t count;         /* they are numbered from 1 */
    int64_t schema_version; /* 0 if the file's header is damaged */
    struct buffer log;
    struct page_state *states;
};

/* Fills zeroed `pages`, which need `pages_close` even if this fails. */
MUST_CHECK dmk_status pages_open(struct pages *pages, struct store *store, struct fault *fault);
void pages_close(struct pages *pages);

/* False for a page that is free, missing or unreadable. */
bool pages_read(const struct pages *pages, uint32_t number, uint8_t *page);

static inline uint64_t read_big_endian(const uint8_t *bytes, size_t length)
{
    uint64_t number = 0;
    for (size_t i = 0; i < length; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}
