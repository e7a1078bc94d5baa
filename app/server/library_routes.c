/* Searches the library, opens and deletes its games, and explores their moves. */
#include "server/lobby.h"
#include "server/request_line.h"
#include "server/routes.h"
#include "server/shelf.h"
#include "server/study.h"
#include "store/games/explore.h"
#include "json/board.h"

enum { PAGE_GAMES = 50, MAX_PAGE_GAMES = 200, EXPLORER_GAMES = 10 };

static dmk_status list_entries(struct store *store, const struct filter *filter, json_t **entries,
                               struct fault *fault)
{
    *entries = json_array();
    const dmk_status status = store_list(store, filter, shelf_add_entry, entries, fault);
    if (status != DMK_OK) {
        json_decref(*entries);
    }
    return status;
}

static dmk_status search(struct exchange *exchange, struct store *store, struct record *record,
                         struct fault *fault)
{
    (void)record;
    struct shelf_search wanted;
    int skip = 0;
    int limit = PAGE_GAMES;
    TRY(shelf_read_search(exchange, &wanted, fault));
    TRY(exchange_number(exchange, "skip", 0, INT32_MAX, &skip, fault));
    TRY(exchange_number(exchange, "limit", 1, MAX_PAGE_GAMES, &limit, fault));
    wanted.filter.newest_first = true;
    wanted.filter.skip = skip;
    wanted.filter.limit = limit + 1; /* the extra one shows that there are more */

    json_t *games = NULL;
    TRY(list_entries(store, &wanted.filter, &games, fault));
    const bool more = json_array_remove(games, (size_t)limit) == 0;
    return exchange_reply(exchange, OBJECT({"games", games}, {"more", json_boolean(more)}), fault);
}

dmk_status library_answer_search(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, search, fault);
}

static dmk_status open_study(struct exchange *exchange, struct store *store, struct record *record,
                             struct fault *fault)
{
    TRY(shelf_load(store, exchange->numbers[0], record, fault));
    return exchange_reply(exchange, study_of_record(record, exchange->language), fault);
}

dmk_status library_answer_study(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, open_study, fault);
}

dmk_status library_answer_delete(struct exchange *exchange, struct fault *fault)
{
    TRY(lobby_delete(exchange->site->lobby, exchange->numbers[0], fault));
    return exchange_reply(exchange, json_object(), fault);
}

static json_t *describe_tally(const struct tally *tally)
{
    json_t *counts = OBJECT({"games", json_integer(tally->games)});
    for (enum scoreline result = 0; result < SCORELINE_KINDS; result++) {
        counts = json_with(counts, scoreline_code(result), json_integer(tally->results[result]));
    }
    return counts;
}

static json_t *describe_exploration(const struct record *record, const struct exploration *found,
                                    const struct language *language)
{
    json_t *moves = json_array();
    for (size_t i = 0; i < found->count; i++) {
        json_t *move = json_of_move(record, record->ply, found->moves[i].move, language);
        moves =
            json_with_item(moves, json_with(move, "tally", describe_tally(&found->moves[i].tally)));
    }
    return OBJECT({"tally", describe_tally(&found->total)}, {"moves", moves});
}

static dmk_status explore(struct exchange *exchange, struct store *store, struct record *record,
                          struct fault *fault)
{
    struct settings settings;
    TRY(request_line(exchange->json, &settings, record, fault));
    const struct filter reached = {
        .position = record_position(record), .newest_first = true, .limit = EXPLORER_GAMES};
    struct exploration found = {0};
    json_t *games = NULL;
    dmk_status status = store_explore(store, record_position(record), &found, fault);
    if (status == DMK_OK) {
        status = list_entries(store, &reached, &games, fault);
    }
    if (status == DMK_OK) {
        json_t *explored = describe_exploration(record, &found, exchange->language);
        status = exchange_reply(exchange, json_with(explored, "games", games), fault);
    }
    exploration_free(&found);
    return status;
}

dmk_status library_answer_explorer(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, explore, fault);
}
