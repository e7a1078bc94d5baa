#include "api/handles.h"
#include "base/utf8.h"

/* Short enough for the readers' limit, even if every byte is written as three. */
enum { LONGEST_TAG_VALUE = 10000 };

const char *dmk_game_tag_name(const dmk_game *game, int index)
{
    const struct tags *tags = &game->record.tags;
    return index >= 0 && (size_t)index < tags->count ? tags_name(tags, (size_t)index) : NULL;
}

const char *dmk_game_tag(const dmk_game *game, const char *name)
{
    return tags_get(&game->record.tags, name);
}

/* Tags are found in any case, so setting "white" must replace "White". */
static const char *known_spelling(const struct tags *tags, const char *name)
{
    for (size_t i = 0; i < tags->count; i++) {
        if (span_is(span_of(name), tags_name(tags, i))) {
            return tags_name(tags, i);
        }
    }
    return name;
}

dmk_status dmk_game_set_tag(dmk_game *game, const char *name, const char *value, dmk_error *error)
{
    struct fault fault;
    if (!tags_name_is_word(name)) {
        const dmk_status status =
            FAIL(&fault, DMK_BAD_ARGUMENT, "\"{0}\" is not the name of a tag", as_text(name));
        return api_report(status, &fault, game->board.language, error);
    }
    if (strlen(value) > LONGEST_TAG_VALUE) {
        const dmk_status status = FAIL(&fault, DMK_TOO_LARGE, "a tag may take up at most {0} bytes",
                                       as_number(LONGEST_TAG_VALUE));
        return api_report(status, &fault, game->board.language, error);
    }
    /* Copied first, since either text may be one that `dmk_game_tag` lent. */
    struct buffer copy = {0};
    buffer_add(&copy, known_spelling(&game->record.tags, name));
    utf8_add_printable(&copy, value, strlen(value));
    const struct span both = span_of_buffer(&copy);
    const dmk_status status =
        copy.failed ? fault_no_memory(&fault)
                    : tags_set(&game->record.tags, (struct span){both.start, strlen(name)},
                               span_after(both, strlen(name)), &fault);
    buffer_free(&copy);
    game->may_state_result = true;
    return api_report(status, &fault, game->board.language, error);
}

void dmk_game_remove_tag(dmk_game *game, const char *name)
{
    /* A file may hold it in several spellings. */
    while (tags_get(&game->record.tags, name) != NULL) {
        tags_remove(&game->record.tags, name);
    }
}
