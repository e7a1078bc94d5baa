/* Opening books for chess in Polyglot's format. A book stays on its disk, so any size will do. */
#pragma once

#include "base/disk_file.h"
#include "record/record.h"

enum { POLYGLOT_KEY_COUNT = 781 };

extern const uint64_t polyglot_keys[POLYGLOT_KEY_COUNT];

/* The key of the position at the cursor of a game of chess. */
uint64_t polyglot_key(const struct record *record);

/* Zeroed, it is closed and holds nothing. */
struct book {
    struct disk_file file;
    int64_t entry_count;
};

MUST_CHECK dmk_status book_open(struct book *book, const char *path, struct fault *fault);
void book_close(struct book *book);

/* Draws one of the book's legal moves by their weights, or gives NO_MOVE. Any game may ask. */
struct move book_choose(const struct book *book, const struct record *record, uint64_t seed);
