#include "terminal/play/game_list.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/utf8.h"
#include "games/catalogue.h"
#include "record/players.h"
#include "store/games/list.h"

void game_list_free(struct game_list *list)
{
    free(list->games);
    *list = (struct game_list){0};
}

static void copy_tag(const struct tags *tags, const char *name, struct buffer field)
{
    const char *value = tags_get(tags, name);
    value = value != NULL && value[0] != '\0' ? value : "?";
    utf8_add_printable(&field, value, strlen(value));
}

static dmk_status add_game(const struct listed_game *listed, void *context, struct fault *fault)
{
    struct game_list *list = context;
    struct game_list_item *games =
        array_reserve(list->games, &list->capacity, (size_t)list->count + 1, sizeof *games);
    if (games == NULL) {
        return fault_no_memory(fault);
    }
    list->games = games;
    struct game_list_item *game = &games[list->count++];
    *game = (struct game_list_item){.id = listed->id,
                                    .game = listed->game,
                                    .plies = listed->plies,
                                    .result = listed->result,
                                    .resumable = listed->resumable};
    const int white = listed->game->first == DMK_WHITE ? 0 : 1;
    copy_tag(listed->tags, "Date", buffer_over(game->date, sizeof game->date));
    copy_tag(listed->tags, "White", buffer_over(game->players[white], sizeof *game->players));
    copy_tag(listed->tags, "Black", buffer_over(game->players[1 - white], sizeof *game->players));
    return DMK_OK;
}

dmk_status game_list_search(struct game_list *list, struct host *host, struct span search, int most,
                            struct fault *fault)
{
    struct filter filter = {.newest_first = true, .limit = most};
    struct span rest = search;
    const struct game *game = NULL;
    if (catalogue_find(span_take_word(&rest), &game, NULL) == DMK_OK) {
        filter.game = game;
        search = rest;
    }
    search = span_trim(search);
    char text[256];
    struct buffer out = buffer_over(text, sizeof text);
    buffer_add_bytes(&out, search.start, search.length);
    filter.text = text;

    list->count = 0;
    struct store *store = NULL;
    TRY(host_store(host, &store, fault));
    return store_list(store, &filter, add_game, list, fault);
}

dmk_status game_list_unfinished(struct game_list *list, struct host *host, int most,
                                struct fault *fault)
{
    list->count = 0;
    struct store *store = NULL;
    TRY(host_store(host, &store, fault));
    return store_list_resumable(store, most, add_game, list, fault);
}

dmk_status game_list_find_unfinished(struct host *host, const struct game *game, int64_t except,
                                     int64_t *id, struct fault *fault)
{
    struct game_list list = {0};
    const dmk_status status =
        game_list_unfinished(&list, host, game == NULL ? 2 : INT32_MAX, fault);
    *id = 0;
    for (int i = 0; i < list.count && *id == 0; i++) {
        const struct game_list_item *found = &list.games[i];
        *id = found->id != except && (game == NULL || found->game == game) ? found->id : 0;
    }
    game_list_free(&list);
    TRY(status);
    return *id != 0 ? DMK_OK : FAIL(fault, DMK_REFUSED, "there is no unfinished game to resume");
}

dmk_status game_list_read_id(struct span text, int64_t *id, struct fault *fault)
{
    struct span rest = text;
    uint64_t number = 0;
    if (!span_take_number(&rest, INT64_MAX, &number) || rest.length > 0 || number == 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" is not the number of a game", as_span(text));
    }
    *id = (int64_t)number;
    return DMK_OK;
}

struct message game_list_players(const struct game_list_item *game)
{
    const struct message first = players_shown_name(game->players[0]);
    const struct message second = players_shown_name(game->players[1]);
    return game->game->seats == 1
               ? first
               : MESSAGE("{0} against {1}", as_message(&first), as_message(&second));
}

struct message game_list_summary(const struct game_list_item *game)
{
    const struct message players = game_list_players(game);
    const int moves = (game->plies + game->game->seats - 1) / game->game->seats;
    return MESSAGE("{0}, {1}, {2}", as_message(&players), as_count(moves, "{0} move", "{0} moves"),
                   as_text(game->date));
}
