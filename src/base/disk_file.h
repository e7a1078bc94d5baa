/* A file that is read at any place: weights, a book, endgame tables. */
#pragma once

#include "base/common.h"

struct disk_file {
    int descriptor;
    int64_t size; /* 0 for a pipe, a device or the like */
};

/* The path is UTF-8 on Windows too. Gives 0 or a value of errno. */
MUST_CHECK int disk_file_open(struct disk_file *file, const char *path);
void disk_file_close(struct disk_file *file);

/* False unless it read all `size` bytes. */
MUST_CHECK bool disk_file_read(const struct disk_file *file, int64_t offset, void *bytes,
                               size_t size);

/* All of the file, not to be written to; or NULL. It stays after the file is closed. */
void *disk_file_map(const struct disk_file *file);
void disk_file_unmap(void *bytes, size_t size);
