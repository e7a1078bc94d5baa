#include "json/library.h"

json_t *json_of_entry(const struct listed_game *game)
{
    return OBJECT({"id", json_integer(game->id)}, {"game", json_string(game->game->name)},
                  {"tags", json_of_tags(game->tags)}, {"plies", json_integer(game->plies)},
                  {"result", json_string(scoreline_code(game->result))},
                  {"resumable", json_boolean(game->resumable)});
}

json_t *json_of_tally(const struct tally *tally)
{
    json_t *counts = OBJECT({"games", json_integer(tally->games)});
    for (enum scoreline result = 0; result < SCORELINE_KINDS; result++) {
        counts = json_with(counts, scoreline_code(result), json_integer(tally->results[result]));
    }
    return counts;
}
