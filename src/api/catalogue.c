#include "games/catalogue.h"

#include "api/handles.h"
#include "formats/format.h"
#include "picture/artwork.h"
#include "search/level.h"

static const char *in(const dmk_language *language, const char *phrase)
{
    return phrase != NULL ? language_translate(api_language(language), phrase) : NULL;
}

const char *dmk_catalogue(int index)
{
    return index >= 0 && index < catalogue_count() ? catalogue_game(index)->name : NULL;
}

/* What a function about a game checks before it fills its struct. */
struct inquiry {
    const char *game;
    const dmk_language *language;
    const char *type;
    size_t size;
    size_t least;
};

#define INQUIRY(game, language, type, info)                                                        \
    ((struct inquiry){(game), (language), #type, (info)->size, sizeof(type)})

static dmk_status find_game(struct inquiry inquiry, const struct game **game, dmk_error *error)
{
    struct fault fault;
    dmk_status status = api_check_size(inquiry.size, inquiry.least, inquiry.type, &fault);
    if (status == DMK_OK) {
        status = catalogue_find(span_of(inquiry.game), game, &fault);
    }
    return api_report(status, &fault, api_language(inquiry.language), error);
}

static dmk_status check_index(int index, int count, const dmk_language *language, dmk_error *error)
{
    struct fault fault;
    const dmk_status status =
        index >= 0 && index < count
            ? DMK_OK
            : FAIL(&fault, DMK_BAD_ARGUMENT, "there is nothing at index {0}", as_number(index));
    return api_report(status, &fault, api_language(language), error);
}

dmk_status dmk_about_game(const char *game, const dmk_language *language, dmk_game_info *info,
                          dmk_error *error)
{
    const struct game *found = NULL;
    TRY(find_game(INQUIRY(game, language, dmk_game_info, info), &found, error));
    *info = (dmk_game_info){.size = info->size,
                            .name = found->name,
                            .family = found->family,
                            .title = in(language, found->title),
                            .summary = in(language, found->summary),
                            .sides = {in(language, side_name(found, DMK_WHITE)),
                                      in(language, side_name(found, DMK_BLACK))},
                            .surface = surface_code(found->surface),
                            .format = format_name(format_of_game(found)),
                            .first = found->first,
                            .seats = found->seats,
                            .option_count = found->option_count,
                            .piece_count = found->piece_count,
                            .choice_count = found->choice_count,
                            .numbered = found->numbered};
    return DMK_OK;
}

const char *dmk_about_rules(const char *game, int index, const dmk_language *language)
{
    const struct game *found = NULL;
    if (index < 0 || catalogue_find(span_of(game), &found, NULL) != DMK_OK) {
        return NULL;
    }
    const char *const *paragraph = found->help;
    for (; *paragraph != NULL && index > 0; index--) {
        paragraph++;
    }
    return in(language, *paragraph);
}

dmk_status dmk_about_option(const char *game, int index, const dmk_language *language,
                            dmk_option_info *info, dmk_error *error)
{
    const struct game *found = NULL;
    TRY(find_game(INQUIRY(game, language, dmk_option_info, info), &found, error));
    TRY(check_index(index, found->option_count, language, error));
    const struct option *option = &found->options[index];
    *info = (dmk_option_info){
        .size = info->size,
        .name = option->name,
        .label = in(language, option->label),
        .least = option->least,
        .most = option->most,
        .preset = option->preset,
        .preset_label = in(language, option->preset_label),
        .value_count = option->values != NULL ? min_int(option->most + 1, DMK_MOST_VALUES) : 0};
    for (int i = 0; option->values != NULL && i < info->value_count; i++) {
        info->codes[i] = option->values[i].code;
        info->labels[i] = in(language, option->values[i].label);
    }
    return DMK_OK;
}

dmk_status dmk_about_piece(const char *game, int index, const dmk_language *language,
                           dmk_piece_info *info, dmk_error *error)
{
    const struct game *found = NULL;
    TRY(find_game(INQUIRY(game, language, dmk_piece_info, info), &found, error));
    TRY(check_index(index, found->piece_count, language, error));
    const struct piece_type *piece = &found->pieces[index];
    *info = (dmk_piece_info){.size = info->size,
                             .letter = piece->letter,
                             .colour = piece->colour,
                             .value = piece->value,
                             .code = piece->code,
                             .label = in(language, piece->name),
                             .glyph = piece->glyph,
                             .symbol = artwork_name(artwork_of(piece))};
    return DMK_OK;
}

dmk_status dmk_about_choice(const char *game, int index, const dmk_language *language,
                            dmk_choice_info *info, dmk_error *error)
{
    const struct game *found = NULL;
    TRY(find_game(INQUIRY(game, language, dmk_choice_info, info), &found, error));
    TRY(check_index(index, found->choice_count, language, error));
    const struct choice *choice = &found->choices[index];
    *info = (dmk_choice_info){.size = info->size,
                              .code = choice->code,
                              .label = in(language, choice->label),
                              .piece = choice->piece,
                              .secondary = choice->secondary};
    return DMK_OK;
}

const char *dmk_about_level(int level, const dmk_language *language)
{
    return level >= 1 && level <= LEVEL_COUNT ? in(language, level_name(level)) : NULL;
}
