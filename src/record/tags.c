#include "record/tags.h"

#include <stdlib.h>
#include <time.h>

#include "base/array.h"

void tags_free(struct tags *tags)
{
    free(tags->items);
    buffer_free(&tags->texts);
    *tags = (struct tags){0};
}

void tags_clear(struct tags *tags)
{
    tags->count = 0;
    tags->tidied_length = 0;
    buffer_clear(&tags->texts);
}

static size_t keep(struct tags *tags, struct span text)
{
    const size_t offset = tags->texts.length;
    buffer_add_bytes(&tags->texts, text.start, text.length);
    buffer_add_char(&tags->texts, '\0');
    return offset;
}

static size_t index_of_exact(const struct tags *tags, struct span name)
{
    for (size_t i = 0; i < tags->count; i++) {
        const char *known = tags_name(tags, i);
        if ((name.length == 0 || known[0] == name.start[0]) && span_is(name, known) &&
            memcmp(known, name.start, name.length) == 0) {
            return i;
        }
    }
    return tags->count;
}

static size_t index_of(const struct tags *tags, const char *name)
{
    const struct span wanted = span_of(name);
    size_t index = 0;
    while (index < tags->count && (to_lower(tags_name(tags, index)[0]) != to_lower(name[0]) ||
                                   !span_is(wanted, tags_name(tags, index)))) {
        index++;
    }
    return index;
}

/* Drops the texts that were replaced or removed, once there may be enough to pay for it. */
static void tidy_texts(struct tags *tags)
{
    enum { LEAST_WASTE = 4096 };
    struct buffer old = {0};
    if (tags->texts.length < 2 * tags->tidied_length + LEAST_WASTE) {
        return;
    }
    buffer_add_bytes(&old, tags->texts.bytes, tags->texts.length);
    if (old.failed) {
        return;
    }
    buffer_clear(&tags->texts);
    for (struct tag *tag = tags->items; tag < tags->items + tags->count; tag++) {
        tag->name = keep(tags, span_of(old.bytes + tag->name));
        tag->value = keep(tags, span_of(old.bytes + tag->value));
    }
    tags->tidied_length = tags->texts.length;
    buffer_free(&old);
}

dmk_status tags_set(struct tags *tags, struct span name, struct span value, struct fault *fault)
{
    const size_t index = index_of_exact(tags, name);
    if (index == MAX_TAGS) {
        return FAIL(fault, DMK_TOO_LARGE, "a game may have at most {0} tags", as_number(MAX_TAGS));
    }
    struct tag *items = array_reserve(tags->items, &tags->capacity, index + 1, sizeof *items);
    if (items == NULL) {
        return fault_no_memory(fault);
    }
    tags->items = items;

    const size_t name_offset = index < tags->count ? items[index].name : keep(tags, name);
    const size_t value_offset = keep(tags, value);
    if (tags->texts.failed) {
        tags->texts.failed = false;
        return fault_no_memory(fault);
    }
    items[index] = (struct tag){name_offset, value_offset};
    tags->count += index == tags->count;
    tidy_texts(tags);
    return DMK_OK;
}

void tags_remove(struct tags *tags, const char *name)
{
    const size_t index = index_of(tags, name);
    if (index < tags->count) {
        tags->count--;
        memmove(&tags->items[index], &tags->items[index + 1],
                (tags->count - index) * sizeof(struct tag));
    }
}

dmk_status tags_date_if_undated(struct tags *tags, int64_t calendar_ms, struct fault *fault)
{
    const time_t seconds = (time_t)(calendar_ms / 1000);
    struct tm day;
    char date[32];
    if (tags_get(tags, "Date") != NULL || localtime_r(&seconds, &day) == NULL ||
        strftime(date, sizeof date, "%Y.%m.%d", &day) == 0) {
        return DMK_OK;
    }
    return tags_set(tags, span_of("Date"), span_of(date), fault);
}

const char *tags_get(const struct tags *tags, const char *name)
{
    const size_t index = index_of(tags, name);
    return index < tags->count ? tags_value(tags, index) : NULL;
}

bool tags_name_is_word(const char *name)
{
    enum { LONGEST_NAME = 255 };
    size_t length = 0;
    while (is_letter(name[length]) || is_digit(name[length]) || name[length] == '_') {
        length++;
    }
    return is_letter(name[0]) && name[length] == '\0' && length <= LONGEST_NAME;
}

bool tags_name_is_derived(struct span name)
{
    static const char *const derived[] = {"Result", "Variant", "GameType", "SetUp", "FEN"};
    for (int i = 0; i < COUNT_OF(derived); i++) {
        if (span_is(name, derived[i])) {
            return true;
        }
    }
    return false;
}
