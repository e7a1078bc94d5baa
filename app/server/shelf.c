#include "server/shelf.h"

#include "json/board.h"

static const char *text_or_null(const struct parameter *parameter)
{
    return parameter->text[0] != '\0' ? parameter->text : NULL;
}

dmk_status shelf_read_search(const struct exchange *exchange, struct shelf_search *search,
                             struct fault *fault)
{
    struct parameter result;
    struct parameter since;
    struct parameter until;
    TRY(exchange_parameter(exchange, "player", &search->player, fault));
    TRY(exchange_parameter(exchange, "text", &search->text, fault));
    TRY(exchange_parameter(exchange, "result", &result, fault));
    TRY(exchange_parameter(exchange, "since", &since, fault));
    TRY(exchange_parameter(exchange, "until", &until, fault));

    struct filter *filter = &search->filter;
    *filter = (struct filter){.player = text_or_null(&search->player),
                              .text = text_or_null(&search->text)};
    TRY(exchange_game(exchange, &filter->game, fault));
    if (text_or_null(&result) != NULL) {
        TRY(filter_set_result(filter, span_of(result.text), fault));
    }
    return filter_set_dates(filter, text_or_null(&since), text_or_null(&until), fault);
}

json_t *shelf_entry(const struct listed_game *game)
{
    return OBJECT({"id", json_integer(game->id)}, {"game", json_string(game->game->name)},
                  {"tags", json_of_tags(game->tags)}, {"plies", json_integer(game->plies)},
                  {"result", json_string(scoreline_code(game->result))},
                  {"resumable", json_boolean(game->resumable)});
}

dmk_status shelf_add_entry(const struct listed_game *game, void *context, struct fault *fault)
{
    json_t **entries = context;
    *entries = json_with_item(*entries, shelf_entry(game));
    return *entries != NULL ? DMK_OK : fault_no_memory(fault);
}

static dmk_status check_no_secret(const struct listed_game *game, void *context,
                                  struct fault *fault)
{
    (void)context;
    if (shelf_is_secret(game)) {
        return FAIL(fault, STATUS_FORBIDDEN,
                    "the record of game {0} would show its mines: finish the game first",
                    as_number(game->id));
    }
    return DMK_OK;
}

dmk_status shelf_load(struct store *store, int64_t id, struct record *record, struct fault *fault)
{
    TRY(refusal_of_lookup(store_list_one(store, id, check_no_secret, NULL, fault)));
    return refusal_of_lookup(store_load(store, id, record, fault));
}
