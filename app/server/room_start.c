#include "server/room_start.h"

#include "base/random.h"
#include "base/utf8.h"
#include "players/opponent.h"
#include "server/request_line.h"
#include "server/room_computer.h"
#include "session/secret.h"

enum { LONGEST_CLOCK_MS = 24 * 60 * MS_PER_MINUTE };

enum seat_kind { KIND_HOST, KIND_GUEST, KIND_COMPUTER };

dmk_status room_read_name(const json_t *request, struct seat *seat, struct fault *fault)
{
    const char *text = "";
    TRY(request_text(request, "name", &text, fault));
    const struct span trimmed = span_trim(span_of(text));
    char name[sizeof seat->name];
    struct buffer out = buffer_over(name, sizeof name);
    utf8_add_printable(&out, trimmed.start, trimmed.length);
    if (out.failed) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a name may have at most {0} bytes",
                    as_number(sizeof name - 1));
    }
    memcpy(seat->name, name, out.length + 1);
    return DMK_OK;
}

static dmk_status seat_player(struct room *room, int seat, const json_t *player,
                              struct fault *fault)
{
    static const char *const kinds[] = {"host", "guest", "computer", NULL};
    int kind = KIND_HOST;
    TRY(request_code(player, "kind", kinds, &kind, fault));
    if (kind != KIND_COMPUTER) {
        TRY(room_read_name(player, &room->live.seats[seat], fault));
        return kind == KIND_GUEST ? secret_make_key(&room->keys.of[seat], fault) : DMK_OK;
    }
    if (room_game(room)->seats == 1 || live_computer_seat(&room->live) != NO_SEAT) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "one of the players must be a person");
    }
    int64_t level = DEFAULT_LEVEL;
    TRY(request_number(player, "level", 1, LEVEL_COUNT, &level, fault));
    opponent_take_seat(&room->live.seats[seat], (int)level);
    return DMK_OK;
}

static dmk_status seat_players(struct room *room, const json_t *request, struct fault *fault)
{
    static const char *const orders[] = {[SIDE_FIRST] = "first",
                                         [SIDE_WHITE] = "white",
                                         [SIDE_BLACK] = "black",
                                         [SIDE_RANDOM] = "random",
                                         NULL};
    const int seats = room_game(room)->seats;
    int order = SIDE_FIRST;
    json_t *players = NULL;
    TRY(request_code(request, "order", orders, &order, fault));
    TRY(request_list(request, "players", JSON_OBJECT, &players, fault));
    if (json_array_size(players) > (size_t)seats) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "this game is for {0}",
                    as_count(seats, "{0} player", "{0} players"));
    }
    const int first = seats == 1 ? 0 : live_seat_for_side(&room->live, order, random_fresh_seed());
    for (int i = 0; i < seats; i++) {
        TRY(seat_player(room, (first + i) % seats, json_array_get(players, (size_t)i), fault));
    }
    return DMK_OK;
}

static dmk_status read_clock(const json_t *request, struct time_control *control,
                             struct fault *fault)
{
    json_t *clock = NULL;
    TRY(request_object(request, "clock", &clock, fault));
    TRY(request_number(clock, "base_ms", 0, LONGEST_CLOCK_MS, &control->base_ms, fault));
    TRY(request_number(clock, "increment_ms", 0, LONGEST_CLOCK_MS, &control->increment_ms, fault));
    if (!time_control_is_set(*control) && control->increment_ms > 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a clock with an increment needs a base time too");
    }
    return DMK_OK;
}

dmk_status room_start(struct room *room, const json_t *request, struct fault *fault)
{
    struct time_control control = {0};
    TRY(read_clock(request, &control, fault));
    TRY(request_line(request, &room->sitting.settings, &room->live.record, fault));
    live_adopt(&room->live, control);
    TRY(record_check_in_play(&room->live.record, fault));
    return seat_players(room, request, fault);
}

dmk_status room_start_rematch(struct room *room, const struct room *before, int level,
                              struct fault *fault)
{
    struct settings *settings = &room->sitting.settings;
    *settings = before->sitting.settings;
    TRY(secret_fill(&settings->seed, sizeof settings->seed, fault));
    TRY(live_start_again(&room->live, &before->live, settings, true, fault));
    if (level != 0) {
        opponent_take_seat(&room->live.seats[live_computer_seat(&room->live)], level);
    }
    for (int seat = 0; seat < room_game(room)->seats; seat++) {
        if (guest_key_exists(&before->keys.of[seat])) {
            TRY(secret_make_key(&room->keys.of[room_rematch_seat(room, seat)], fault));
        }
    }
    return DMK_OK;
}
