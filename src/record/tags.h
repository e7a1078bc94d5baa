/* A game's tags, such as White, Event and Date, in the order in which they came. */
#pragma once

#include "base/fault.h"

enum { MAX_TAGS = 1000 };

struct tag {
    size_t name; /* offsets into `texts` */
    size_t value;
};

/* Zeroed, it is empty. The strings that it hands out last until it next changes. */
struct tags {
    struct tag *items;
    size_t count;
    size_t capacity;
    struct buffer texts;
    size_t tidied_length; /* of `texts`, when it last held nothing unused */
};

void tags_free(struct tags *tags);
void tags_clear(struct tags *tags);

/* Adds the tag, or replaces the value of the one with exactly this name. Neither text may point
 * into these tags. */
MUST_CHECK dmk_status tags_set(struct tags *tags, struct span name, struct span value,
                               struct fault *fault);
void tags_remove(struct tags *tags, const char *name);

/* Sets the Date tag to the local day of a time, in ms since 1970, unless there is such a tag. */
MUST_CHECK dmk_status tags_date_if_undated(struct tags *tags, int64_t calendar_ms,
                                           struct fault *fault);

/* The name is matched in any case. NULL if there is no such tag. */
const char *tags_get(const struct tags *tags, const char *name);

/* A letter, and then letters, digits and underscores, 255 at most, as PGN requires. */
bool tags_name_is_word(const char *name);

/* Whether such a tag only restates the game: its rules, its start or its result. */
bool tags_name_is_derived(struct span name);

static inline const char *tags_name(const struct tags *tags, size_t index)
{
    return tags->texts.bytes + tags->items[index].name;
}

static inline const char *tags_value(const struct tags *tags, size_t index)
{
    return tags->texts.bytes + tags->items[index].value;
}
