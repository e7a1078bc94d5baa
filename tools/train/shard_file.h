/* The file of one self-play shard: a header line that says how it is made, then a line a game. */
#pragma once

#include <stdio.h>

#include "base/fault.h"

#define SHARD_HEADER_START "# damoku self-play of "

struct shard_file {
    FILE *file;
    const char *path;
    int games; /* that it holds */
};

/* Creates the file, or takes up one with this header after its last whole game. It refuses any
 * other file, and one that another process is writing. Close it even if this fails. */
MUST_CHECK dmk_status shard_file_open(struct shard_file *shard, const char *path,
                                      const char *header, struct fault *fault);
MUST_CHECK dmk_status shard_file_add(struct shard_file *shard, const char *line,
                                     struct fault *fault);
void shard_file_close(struct shard_file *shard);

/* Whether this is a regular file that starts as a shard does. */
bool is_shard_file(const char *path);
