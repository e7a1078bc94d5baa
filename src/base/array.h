/* Growth for heap arrays. */
#pragma once

#include "base/common.h"

/* Returns `items`, moved if need be, with room for `needed` elements, and updates `capacity`.
 * Without the memory it returns NULL, and `items` stays as it was. */
MUST_CHECK void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
