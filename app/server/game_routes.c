/* Starts, shows and plays games. */
#include "server/actions.h"
#include "server/room_computer.h"
#include "server/room_saving.h"
#include "server/room_state.h"
#include "server/routes.h"
#include "server/shelf.h"
#include "server/socket.h"
#include "server/visit.h"
#include "store/played/next_level.h"
#include "json/board.h"

enum { LISTED_GAMES = 20 };

static dmk_status show_state(struct exchange *exchange, const struct stay *stay, void *context,
                             struct fault *fault)
{
    (void)context;
    (void)fault;
    room_write_state(stay->room, stay->pass, exchange->language, &exchange->reply.body);
    return DMK_OK;
}

dmk_status game_answer_new(struct exchange *exchange, struct fault *fault)
{
    struct stay stay;
    TRY(lobby_start(exchange->site->lobby, exchange->json, &stay, fault));
    return visit_and_leave(exchange, &stay, show_state, NULL, fault);
}

dmk_status game_answer_state(struct exchange *exchange, struct fault *fault)
{
    return visit_room(exchange, show_state, NULL, fault);
}

static dmk_status act(struct exchange *exchange, const struct stay *stay, void *context,
                      struct fault *fault)
{
    TRY(action_take(stay->room, stay->pass, exchange, fault));
    stay_settle(stay);
    room_await_safety(stay->room);
    return show_state(exchange, stay, context, fault);
}

dmk_status game_answer_action(struct exchange *exchange, struct fault *fault)
{
    return visit_room(exchange, act, NULL, fault);
}

static dmk_status show_view(struct exchange *exchange, const struct stay *stay, void *context,
                            struct fault *fault)
{
    (void)context;
    /* It shares the room's arrays, and a rewind changes nothing in them. */
    struct record earlier = stay->room->live.record;
    const int64_t ply = exchange->numbers[1];
    if (ply > earlier.ply) {
        return FAIL(fault, STATUS_NOT_FOUND, "the game has only {0}",
                    as_count(earlier.ply, "{0} move", "{0} moves"));
    }
    record_rewind(&earlier, (int)ply);
    return exchange_reply(exchange, json_of_record_view(&earlier, exchange->language), fault);
}

dmk_status game_answer_view(struct exchange *exchange, struct fault *fault)
{
    return visit_room(exchange, show_view, NULL, fault);
}

static dmk_status await_saving(struct exchange *exchange, const struct stay *stay, void *context,
                               struct fault *fault)
{
    (void)exchange, (void)context, (void)fault;
    room_await_scribe(stay->room);
    return DMK_OK;
}

static dmk_status show_next_level(struct exchange *exchange, struct store *store,
                                  struct record *record, struct fault *fault)
{
    (void)record;
    struct next_level next;
    TRY(store_next_level(store, exchange->numbers[0], &next, fault));
    if (next.played == 0) {
        return FAIL(fault, DMK_REFUSED, "this is not a finished game against the computer");
    }
    const struct message advice = next_level_describe(next);
    json_t *reply = OBJECT({"level", json_integer(next.suggested)},
                           {"text", json_of_message(&advice, exchange->language)});
    return exchange_reply(exchange, reply, fault);
}

dmk_status game_answer_next_level(struct exchange *exchange, struct fault *fault)
{
    TRY(visit_room(exchange, await_saving, NULL, fault));
    return exchange_with_library(exchange, show_next_level, fault);
}

/* The unfinished games */

struct unfinished {
    struct store *store;
    const struct language *language;
    struct live_game live;
    json_t *entries;
};

static dmk_status add_unfinished(const struct listed_game *game, void *context, struct fault *fault)
{
    struct unfinished *list = context;
    struct sitting sitting;
    TRY(sitting_resume(list->store, game->id, &sitting, &list->live, fault));
    if (computer_check_seats(&list->live, game->id, NULL) == DMK_OK) {
        json_t *view = json_of_record_view(&list->live.record, list->language);
        list->entries = json_with_item(list->entries, json_with(shelf_entry(game), "view", view));
    }
    return DMK_OK;
}

static dmk_status list_unfinished(struct exchange *exchange, struct store *store,
                                  struct record *record, struct fault *fault)
{
    (void)record;
    struct unfinished list = {.store = store, .language = exchange->language};
    list.entries = json_array();
    const dmk_status status =
        store_list_resumable(store, LISTED_GAMES, add_unfinished, &list, fault);
    json_write(OBJECT({"games", list.entries}), 0, &exchange->reply.body);
    live_free(&list.live);
    return status;
}

dmk_status game_answer_list(struct exchange *exchange, struct fault *fault)
{
    return exchange_with_library(exchange, list_unfinished, fault);
}

/* Events */

static dmk_status begin_watching(const struct stay *stay, struct watcher *watcher,
                                 struct fault *fault)
{
    TRY(stay_lock(stay, fault));
    const bool has_place = stay->pass == PASS_HOST ||
                           room_count_watchers(stay->room, stay->pass) < MAX_SOCKETS_FOR_ONE_KEY;
    if (has_place) {
        room_add_watcher(stay->room, watcher);
    }
    stay_unlock(stay);
    if (!has_place) {
        return FAIL(fault, STATUS_BUSY, "this link is open in {0} places already",
                    as_number(MAX_SOCKETS_FOR_ONE_KEY));
    }
    return DMK_OK;
}

static void stop_watching(const struct stay *stay, struct watcher *watcher)
{
    pthread_mutex_lock(&stay->room->lock);
    room_remove_watcher(stay->room, watcher);
    stay_settle(stay);
    stay_unlock(stay);
}

/* It writes without the room's lock, so a slow reader holds up nobody, and misses only states that
 * are out of date. */
static dmk_status send_states(const struct exchange *exchange, const struct stay *stay,
                              struct socket *socket, struct buffer *text, struct fault *fault)
{
    for (int64_t sent = 0; socket_wait(socket);) {
        /* A page cannot see our pings, so it asks whether we are still there. */
        const bool is_asked_for = socket_take_message(socket, text);
        buffer_clear(text);
        TRY(stay_lock(stay, fault));
        if (stay->room->revision != sent || is_asked_for) {
            sent = stay->room->revision;
            room_write_state(stay->room, stay->pass, exchange->language, text);
        }
        stay_unlock(stay);
        if (text->failed) {
            return fault_no_memory(fault);
        }
        if (text->length > 0) {
            socket_send(socket, span_of_buffer(text));
        }
    }
    return DMK_OK;
}

dmk_status game_serve_events(struct exchange *exchange, struct socket *socket, struct fault *fault)
{
    struct stay stay;
    TRY(visit_enter(exchange, &stay, fault));
    struct watcher watcher = {.pass = stay.pass, .bell = socket_bell(socket)};
    dmk_status status = begin_watching(&stay, &watcher, fault);
    if (status == DMK_OK) {
        status = send_states(exchange, &stay, socket, &exchange->reply.body, fault);
        stop_watching(&stay, &watcher);
    }
    lobby_leave(&stay);
    return status;
}
