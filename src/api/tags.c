#include "api/handles.h"
#include "base/utf8.h"
#include "formats/movetext/result.h"
#include "formats/variants.h"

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

static dmk_status check_result(const struct record *record, const char *value, struct fault *fault)
{
    struct record copy = {0};
    TRY(record_copy(&copy, record, fault));
    dmk_status status = record_go_to_end(&copy, fault);
    if (status == DMK_OK && result_read(span_of(value)) !=
                                result_of_outcome(record_game(&copy), record_outcome(&copy))) {
        status = FAIL(fault, DMK_BAD_ARGUMENT,
                      "the game's result is not \"{0}\", and a tag cannot change it: declare how "
                      "the game ended",
                      as_text(value));
    }
    record_free(&copy);
    return status;
}

static bool names_other_game(const struct game *game, struct span name, struct span value)
{
    const struct game *named = NULL;
    if (span_is(name, "Variant") && variant_find(value, &named, NULL) != DMK_OK) {
        return strcmp(game->family, "draughts") != 0; /* PDN's is free text */
    }
    if (span_is(name, "GameType") && game_type_find(value, &named, NULL) != DMK_OK) {
        return false;
    }
    return named != NULL && named != game;
}

static dmk_status check_tag(const dmk_game *game, const char *name, const char *value,
                            struct fault *fault)
{
    const char *present = dmk_game_tag(game, name);
    if (present != NULL && strcmp(present, value) == 0) {
        return DMK_OK;
    }
    if (names_other_game(record_game(&game->record), span_of(name), span_of(value))) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a tag cannot change which game this is");
    }
    if (span_is(span_of(name), "FEN")) {
        char first[BOARD_TEXT_BYTES];
        dmk_game_first_position(game, first, sizeof first);
        if (strcmp(first, value) != 0) {
            return FAIL(
                fault, DMK_BAD_ARGUMENT,
                "a tag cannot change where the game starts: start a game from that position");
        }
    }
    return span_is(span_of(name), "Result") ? check_result(&game->record, value, fault) : DMK_OK;
}

dmk_status dmk_game_check_tag(const dmk_game *game, const char *name, const char *value,
                              dmk_error *error)
{
    struct fault fault;
    return api_report(check_tag(game, name, value, &fault), &fault, game->board.language, error);
}

void dmk_game_remove_tag(dmk_game *game, const char *name)
{
    /* A file may hold it in several spellings. */
    while (tags_get(&game->record.tags, name) != NULL) {
        tags_remove(&game->record.tags, name);
    }
}
