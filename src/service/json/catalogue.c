#include "json/catalogue.h"

#include "formats/format.h"
#include "picture/artwork.h"
#include "json/board.h"

static json_t *list_pieces(const struct game *game, const struct language *language)
{
    json_t *list = json_array();
    for (int i = 0; i < game->piece_count; i++) {
        const struct piece_type *piece = &game->pieces[i];
        json_t *entry = OBJECT(
            {"letter", json_of_letter(piece->letter)}, {"colour", json_of_colour(piece->colour)},
            {"code", json_string(piece->code)}, {"label", json_of_phrase(piece->name, language)},
            {"value", json_integer(piece->value)},
            {"symbol", json_string(artwork_name(artwork_of(piece)))});
        list = json_with_item(list, entry);
    }
    return list;
}

static json_t *list_choices(const struct game *game, const struct language *language)
{
    json_t *list = json_array();
    for (int i = 0; i < game->choice_count; i++) {
        const struct choice *choice = &game->choices[i];
        json_t *entry = OBJECT(
            {"code", json_string(choice->code)}, {"label", json_of_phrase(choice->label, language)},
            {"piece", json_of_text(choice->piece)}, {"secondary", json_boolean(choice->secondary)});
        list = json_with_item(list, entry);
    }
    return list;
}

static json_t *list_values(const struct option *option, const struct language *language)
{
    if (option->values == NULL) {
        return json_null();
    }
    json_t *list = json_array();
    for (int i = option->least; i <= option->most; i++) {
        const struct option_value *value = &option->values[i];
        list = json_with_item(list, OBJECT({"code", json_string(value->code)},
                                           {"label", json_of_phrase(value->label, language)}));
    }
    return list;
}

static json_t *list_options(const struct game *game, const struct language *language)
{
    json_t *list = json_array();
    for (int i = 0; i < game->option_count; i++) {
        const struct option *option = &game->options[i];
        json_t *entry = OBJECT(
            {"name", json_string(option->name)}, {"label", json_of_phrase(option->label, language)},
            {"least", json_integer(option->least)}, {"most", json_integer(option->most)},
            {"preset", json_of_option_value(option, option->preset)},
            {"preset_label", json_of_phrase(option->preset_label, language)},
            {"values", list_values(option, language)});
        list = json_with_item(list, entry);
    }
    return list;
}

static const char *const *typing_help(const struct game *game)
{
    const char *const *last = game->help;
    while (last[1] != NULL) {
        last++;
    }
    return last;
}

static json_t *list_rules(const struct game *game, const struct language *language)
{
    json_t *list = json_array();
    for (const char *const *paragraph = game->help; paragraph < typing_help(game); paragraph++) {
        list = json_with_item(list, json_of_phrase(*paragraph, language));
    }
    return list;
}

static json_t *list_formats(const struct game *game)
{
    const enum format usual = format_of_game(game);
    json_t *list = json_with_item(json_array(), json_string(format_name(usual)));
    for (enum format format = FORMAT_PGN; format <= FORMAT_MOVES; format++) {
        if (format != usual && format_holds(format, game)) {
            list = json_with_item(list, json_string(format_name(format)));
        }
    }
    return list;
}

static json_t *name_sides(const struct game *game)
{
    if (game->side_names[DMK_WHITE] == NULL) {
        return json_null();
    }
    return OBJECT({"white", json_string(game->side_names[DMK_WHITE])},
                  {"black", json_string(game->side_names[DMK_BLACK])});
}

json_t *json_of_game(const struct game *game, const struct language *language)
{
    return OBJECT(
        {"game", json_string(game->name)}, {"family", json_string(game->family)},
        {"title", json_of_phrase(game->title, language)},
        {"summary", json_of_phrase(game->summary, language)}, {"rules", list_rules(game, language)},
        {"typing", json_of_phrase(*typing_help(game), language)},
        {"alias", json_of_text(game->alias)},
        {"other_names", json_of_phrase(game->other_names, language)},
        {"seats", json_integer(game->seats)}, {"first", json_of_colour(game->first)},
        {"sides", name_sides(game)}, {"surface", json_string(surface_code(game->surface))},
        {"numbered", json_boolean(game->numbered)},
        {"editable", json_boolean(game->rules->put != NULL)}, {"formats", list_formats(game)},
        {"pieces", list_pieces(game, language)}, {"choices", list_choices(game, language)},
        {"options", list_options(game, language)});
}
