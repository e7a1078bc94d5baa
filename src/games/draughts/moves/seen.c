#include "draughts/moves/seen.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

void draughts_seen_free(struct seen *seen)
{
    free(seen->slots);
    *seen = (struct seen){0};
}

/* The slot that holds the key, or the free one where it belongs. */
static struct move *slot_for(const struct seen *seen, struct move key)
{
    size_t index = scramble(key.code ^ scramble(key.extra)) & (seen->capacity - 1);
    while (move_exists(seen->slots[index]) && !move_equals(seen->slots[index], key)) {
        index = (index + 1) & (seen->capacity - 1);
    }
    return &seen->slots[index];
}

static bool grow(struct seen *seen)
{
    struct seen larger = *seen;
    larger.capacity = seen->capacity == 0 ? FIRST_CAPACITY : 2 * seen->capacity;
    larger.slots = seen->count < SEEN_LIMIT ? calloc(larger.capacity, sizeof *larger.slots) : NULL;
    if (larger.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < seen->capacity; i++) {
        if (move_exists(seen->slots[i])) {
            *slot_for(&larger, seen->slots[i]) = seen->slots[i];
        }
    }
    free(seen->slots);
    *seen = larger;
    return true;
}

bool draughts_seen_has(const struct seen *seen, struct move key)
{
    return seen->count > 0 && move_exists(*slot_for(seen, key));
}

bool draughts_seen_add(struct seen *seen, struct move key)
{
    if (seen->failed || (2 * seen->count >= seen->capacity && !grow(seen))) {
        seen->failed = true;
        return false;
    }
    struct move *slot = slot_for(seen, key);
    if (move_exists(*slot)) {
        return false;
    }
    *slot = key;
    seen->count++;
    return true;
}
