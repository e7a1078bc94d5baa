/* Games and boards in the shapes of docs/api.md, which the browser app's board draws. */
#include "api/handles.h"
#include "games/catalogue.h"
#include "glue.h"
#include "languages/languages.h"
#include "json/board.h"
#include "json/catalogue.h"

static const struct language *or_english(const dmk_language *language)
{
    return language != NULL ? api_language(language) : languages_english();
}

EXPORT dmk_status describe_games(const dmk_language *language)
{
    json_t *games = json_array();
    for (int i = 0; i < catalogue_count(); i++) {
        games = json_with_item(games, json_of_game(catalogue_game(i), or_english(language)));
    }
    return make_json(games);
}

EXPORT dmk_status describe_words(const dmk_language *language)
{
    return make_json(json_of_words(or_english(language)));
}

/* A Board, whose "moves" holds the last move alone. */
EXPORT dmk_status describe_position(const dmk_game *game)
{
    const struct record *record = &game->record;
    const struct language *language = or_english(dmk_board_language(&game->board));
    json_t *last = json_of_moves(record, max_int(record->ply - 1, 0), language);
    return make_json(json_with(json_of_board(record, MOVES_STOP, language), "moves", last));
}
