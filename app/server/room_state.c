#include "server/room_state.h"

#include "base/timer.h"
#include "server/actions.h"
#include "server/room_computer.h"
#include "server/room_saving.h"
#include "server/room_start.h"
#include "json/board.h"

static json_t *describe_player(const struct room *room, int index)
{
    const struct seat *seat = &room->live.seats[index];
    const int level = computer_level(seat);
    const bool is_guest = guest_key_exists(&room->keys.of[index]);
    const char *person = is_guest ? "guest" : "host";
    const int sockets = room_count_watchers(room, is_guest ? (enum pass)index : PASS_HOST);
    return OBJECT({"kind", json_string(level > 0 ? "computer" : person)},
                  {"name", json_string(seat->name)},
                  {"level", level > 0 ? json_integer(level) : json_null()},
                  {"colour", json_of_colour(turn_seat_colour(live_turn(&room->live), index))},
                  {"present", json_boolean(level > 0 || sockets > 0)});
}

static json_t *list_players(const struct room *room)
{
    json_t *players = json_array();
    for (int seat = 0; seat < room_game(room)->seats; seat++) {
        players = json_with_item(players, describe_player(room, seat));
    }
    return players;
}

static int count_spectators(const struct room *room)
{
    const bool host_watches = room_seat_of(room, PASS_HOST) == NO_SEAT;
    return room_count_watchers(room, PASS_SPECTATOR) +
           (host_watches ? room_count_watchers(room, PASS_HOST) : 0);
}

static json_t *describe_clock(const struct room *room)
{
    const struct game_clock *clock = &room->live.clock;
    const int64_t now_ms = timer_now_ms();
    json_t *readings = json_array();
    for (int seat = 0; seat < room_game(room)->seats; seat++) {
        readings = json_with_item(readings, json_integer(game_clock_reading(clock, seat, now_ms)));
    }
    return OBJECT({"base_ms", json_integer(clock->control.base_ms)},
                  {"increment_ms", json_integer(clock->control.increment_ms)},
                  {"readings_ms", readings}, {"running", json_of_index(clock->running)});
}

static const struct {
    const char *code;
    const char *declined;
} offer_words[] = {
    [OFFER_DRAW] = {"draw", PHRASE("The draw was declined")},
    [OFFER_UNDO] = {"undo", PHRASE("The request to undo was declined")},
    [OFFER_REMATCH] = {"rematch", PHRASE("The rematch was declined")},
};

static json_t *describe_offer(struct offer offer)
{
    if (offer.kind == OFFER_NONE) {
        return json_null();
    }
    return OBJECT({"kind", json_string(offer_words[offer.kind].code)},
                  {"seat", json_integer(offer.seat)});
}

static json_t *describe_notice(const struct room *room, enum pass pass,
                               const struct language *language)
{
    if (room_is_unsaved(room)) {
        /* The cause names the host's files. */
        const struct message text = pass == PASS_HOST ? MESSAGE("The game is not being saved: {0}",
                                                                as_message(&room->saving.fault))
                                                      : MESSAGE("The game is not being saved");
        return OBJECT({"code", json_string("unsaved")}, {"text", json_of_message(&text, language)});
    }
    if (room->declined == OFFER_NONE) {
        return json_null();
    }
    return OBJECT({"code", json_string("declined")},
                  {"text", json_of_phrase(offer_words[room->declined].declined, language)});
}

static json_t *describe_rematch(const struct room *room, enum pass pass)
{
    if (room->rematch_id == 0 || pass == PASS_SPECTATOR) {
        return json_null();
    }
    const char *key =
        pass != PASS_HOST ? room->rematch_keys.of[room_rematch_seat(room, (int)pass)].text : NULL;
    return OBJECT({"id", json_integer(room->rematch_id)}, {"key", json_of_text(key)});
}

static json_t *describe_asker(const struct room *room, enum pass pass)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < room_game(room)->seats; seat++) {
        if (room_seats(room, pass, seat)) {
            seats = json_with_item(seats, json_integer(seat));
        }
    }
    return OBJECT({"seats", seats}, {"can", action_list_allowed(room, pass)});
}

static void update_cache(struct room *room, const struct language *language)
{
    struct state_cache *cache = &room->cache;
    const struct record *record = &room->live.record;
    if (cache->language != language || cache->board.failed || cache->moves.failed) {
        room_forget_words(room);
        cache->language = language;
    }
    if (cache->board.length == 0) {
        const enum audience audience = live_is_over(&room->live) ? FOR_STORAGE : FOR_PLAYERS;
        json_t *start = json_of_start(record, &room->sitting.settings, audience);
        json_write(json_with(json_of_board(record, MOVES_STOP, language), "start", start),
                   JSON_EMBED, &cache->board);
    }
    if (cache->plies < record->ply) {
        buffer_add(&cache->moves, cache->plies > 0 ? "," : "");
        json_write(json_of_moves(record, cache->plies, language), JSON_EMBED, &cache->moves);
        cache->plies = record->ply;
    }
}

void room_write_state(struct room *room, enum pass pass, const struct language *language,
                      struct buffer *out)
{
    json_t *fresh =
        OBJECT({"id", json_integer(room->id)}, {"revision", json_integer(room->revision)},
               {"stamp", json_string(room_stamp(room).text)}, {"players", list_players(room)},
               {"spectators", json_integer(count_spectators(room))},
               {"clock", describe_clock(room)}, {"offer", describe_offer(room_offer(room))},
               {"notice", describe_notice(room, pass, language)},
               {"rematch", describe_rematch(room, pass)}, {"you", describe_asker(room, pass)});
    const struct state_cache *cache = &room->cache;
    update_cache(room, language);

    buffer_add(out, "{");
    json_write(fresh, JSON_EMBED, out);
    buffer_add(out, ",");
    buffer_add(out, buffer_text(&cache->board));
    buffer_add(out, ",\"moves\":[");
    buffer_add(out, buffer_text(&cache->moves));
    buffer_add(out, "]}");
    out->failed = out->failed || cache->board.failed || cache->moves.failed;
}
