/* Files that the build puts into the program: see `damoku_embed` in cmake/generate.cmake. */
#pragma once

#include <string.h>

#include "base/common.h"

struct embedded_file {
    const char *name;  /* without its folder; NULL ends a table */
    const char *bytes; /* aligned to 64, with a NUL after them */
    size_t size;
};

/* NULL if the table has no such file. */
static inline const struct embedded_file *embedded_find(const struct embedded_file *table,
                                                        const char *name)
{
    while (table->name != NULL && strcmp(table->name, name) != 0) {
        table++;
    }
    return table->name != NULL ? table : NULL;
}
