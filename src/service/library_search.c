#include "service/library_search.h"

#include "json/library.h"

static const char *text_or_null(const struct parameter *parameter)
{
    return parameter->text[0] != '\0' ? parameter->text : NULL;
}

dmk_status library_read_search(const struct request *request, struct library_search *search,
                               struct fault *fault)
{
    struct parameter result;
    struct parameter since;
    struct parameter until;
    TRY(request_parameter(request, "player", &search->player, fault));
    TRY(request_parameter(request, "text", &search->text, fault));
    TRY(request_parameter(request, "result", &result, fault));
    TRY(request_parameter(request, "since", &since, fault));
    TRY(request_parameter(request, "until", &until, fault));

    struct filter *filter = &search->filter;
    *filter = (struct filter){.player = text_or_null(&search->player),
                              .text = text_or_null(&search->text)};
    TRY(request_game(request, &filter->game, fault));
    if (text_or_null(&result) != NULL) {
        TRY(filter_set_result(filter, span_of(result.text), fault));
    }
    return filter_set_dates(filter, text_or_null(&since), text_or_null(&until), fault);
}

dmk_status library_add_entry(const struct listed_game *game, void *context, struct fault *fault)
{
    json_t **entries = context;
    *entries = json_with_item(*entries, json_of_entry(game));
    return *entries != NULL ? DMK_OK : fault_no_memory(fault);
}

static dmk_status check_no_secret(const struct listed_game *game, void *context,
                                  struct fault *fault)
{
    (void)context;
    if (library_is_secret(game)) {
        return FAIL(fault, STATUS_FORBIDDEN,
                    "the record of game {0} would show its mines: finish the game first",
                    as_number(game->id));
    }
    return DMK_OK;
}

dmk_status library_load(struct store *store, int64_t id, struct record *record, struct fault *fault)
{
    TRY(refusal_of_lookup(store_list_one(store, id, check_no_secret, NULL, fault)));
    return refusal_of_lookup(store_load(store, id, record, fault));
}
