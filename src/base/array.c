#include "base/array.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 16 };

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    size_t grown = *capacity > 0 ? *capacity : FIRST_CAPACITY;
    while (grown < needed) {
        grown *= 2;
    }
    void *moved = realloc(items, grown * item_size);
    if (moved != NULL) {
        *capacity = grown;
    }
    return moved;
}
