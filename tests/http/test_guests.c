/* What a guest's link gives, and what it does not. */
#include <unistd.h>

#include "coaching.h"
#include "service/routes.h"

#define WITH_GUEST "{'game':'chess','clock':{'base_ms':600000},'players':[{},{'kind':'guest'}]}"

static void each_moves_for_one_seat_alone(void **state)
{
    (void)state;
    const struct participant host = start_game(WITH_GUEST);
    const struct participant guest = invite(host, 0);
    const struct participant spectator = invite(host, 1);
    const int events = open_socket(path_for(spectator, "/events"));
    assert_at(receive(events), "you", "{'seats':[],'can':[]}");
    assert_refused(move_by(guest, "'text':'e4'"), "refused", "not your turn");
    assert_refused(move_by(spectator, "'text':'e4'"), "forbidden", "watching");
    assert_at(play_moves(host, "e4"), "spectators", "1");
    assert_refused(move_by(host, "'text':'e5'"), "refused", "not your turn");
    play_moves(guest, "e5");
    assert_null(strstr(text_from(receive_until(events, "moves.1.move", "'e7e5'")), guest.key));
    assert_refused(post(path_for(host, "/hint"), NULL), "refused", "guest");
    assert_refused(post(path_for(host, "/threat"), NULL), "refused", "guest");
    assert_refused(post(path_for(host, "/warning"), "{'text':'d4'}"), "refused", "guest");

    ask("DELETE", "/library/1", NULL);
    receive_until(events, "error.code", "'not-found'");
    close(events);
}

static void assert_only_for_the_host(const struct api_route *route, const char *key)
{
    struct span rest = span_of(route->path);
    const struct span start = span_take_until(&rest, '#');
    const char *number = strchr(route->path, '#') != NULL ? "1" : "";
    const char *path =
        text_of("%.*s%s%.*s", (int)start.length, start.start, number, (int)rest.length, rest.start);
    const char *keyed = text_of("%s?key=%s", path, key);
    if (strcmp(route->method, METHOD_SOCKET) == 0) {
        assert_refused(first_message(keyed), "forbidden", "only the host");
        return;
    }
    assert_refused(ask(route->method, keyed, NULL), "forbidden", "only the host");
    const struct browser_request stranger = {
        .method = route->method, .path = text_of("/api/v1%s", path), .host = "192.0.2.1"};
    assert_contains(fetch(stranger), "403 Forbidden");
}

static void a_key_opens_one_game_and_nothing_else(void **state)
{
    (void)state;
    const struct participant guest = invite(start_game(WITH_GUEST), 0);
    const struct participant other = {start_game(WITH_GUEST).id, guest.key};
    assert_refused(state_for(other), "forbidden", "link");
    assert_refused(state_for((struct participant){99, guest.key}), "forbidden", "link");
    assert_refused(state_for((struct participant){1, ""}), "forbidden", "link");

    static const char *const open_paths[] = {
        "/catalogue",      "/words",           "/pieces.svg",     "/games/#",
        "/games/#/events", "/games/#/actions", "/games/#/views/#"};
    for (const struct api_route *route = api_routes; route->method != NULL; route++) {
        bool is_open = false;
        for (int i = 0; i < COUNT_OF(open_paths); i++) {
            is_open |= strcmp(route->path, open_paths[i]) == 0;
        }
        if (!is_open) {
            assert_only_for_the_host(route, guest.key);
        }
    }
}

static void undo_draw_and_rematch_need_consent(void **state)
{
    (void)state;
    const struct participant host = start_game(WITH_GUEST);
    const struct participant guest = invite(host, 0);
    play_moves(host, "e4");
    assert_at(act(host, "undo"), "offer", "{'kind':'undo','seat':0}");
    assert_refused(act(host, "accept"), "refused", "no offer");
    assert_at(act(guest, "decline"), "moves.0.move", "'e2e4'");
    act(host, "undo");
    assert_at(act(guest, "accept"), "moves", "[]");

    assert_at(act(guest, "draw"), "outcome", "null");
    assert_refused(act(guest, "draw"), "refused", "still stands");
    assert_at(act(host, "accept"), "outcome.reason", "'agreement'");

    assert_at(act(host, "rematch"), "rematch", "null");
    const struct participant again = {2, text_at(act(guest, "accept"), "rematch.key")};
    assert_string_not_equal(again.key, guest.key);
    assert_at(state_for(again), "you.seats", "[0]");
}

static struct participant follow_rematch(struct participant participant)
{
    json_t *state = state_for(participant);
    return (struct participant){(int)json_integer_value(at(state, "rematch.id")),
                                text_at(state, "rematch.key")};
}

static void every_link_leads_on_to_the_rematches_even_after_a_restart(void **state)
{
    (void)state;
    struct participant host = start_game(WITH_GUEST);
    const struct participant first_guest = invite(host, 0);
    const struct participant first_spectator = invite(host, 1);
    struct participant guest = first_guest;
    for (int game = 1; game <= 2; game++, host.id++) {
        act(guest, "resign");
        act(host, "rematch");
        act(guest, "rematch");
        guest = follow_rematch(guest);
    }
    fixture_restart(true);
    json_t *playing = state_for(follow_rematch(follow_rematch(first_guest)));
    assert_at(playing, "id", "3");
    assert_at(playing, "you.seats", "[1]");
    json_t *watching = state_for(follow_rematch(follow_rematch(first_spectator)));
    assert_at(watching, "id", "3");
    assert_at(watching, "you.seats", "[]");
}

static void the_clock_waits_for_a_friend_who_has_not_come(void **state)
{
    (void)state;
    const struct participant host = start_game(WITH_GUEST);
    const struct participant guest = invite(host, 0);
    assert_at(play_moves(host, "e4"), "clock.running", "null");
    assert_at(state_for(invite(host, 1)), "clock.running", "null");
    assert_at(state_for(guest), "clock.running", "1");
}

static void a_page_can_ask_whether_its_socket_still_works(void **state)
{
    (void)state;
    const int events = open_socket(path_for(invite(start_game(WITH_GUEST), 0), "/events"));
    json_t *first = receive(events);
    send_message(events, "{}");
    assert_true(json_equal(receive(events), first));
    close(events);
}

static void a_restart_loses_nothing(void **state)
{
    (void)state;
    const struct participant host = start_game(WITH_GUEST);
    const struct participant guest = invite(host, 0);
    const struct participant spectator = invite(host, 1);
    post(path_for(guest, "/actions"), "{'action':'name','name':'<b>Ben\\u001b'}");
    play_moves(host, "d4");
    json_t *before = act(host, "draw");
    fixture_restart(true);

    json_t *after = state_for(guest);
    assert_true(json_equal(at(after, "moves"), at(before, "moves")));
    assert_at(after, "offer.kind", "'draw'");
    assert_at(after, "players.1.name", "'<b>Ben\\ufffd'");
    assert_at(after, "clock.running", "1");
    assert_at(state_for(spectator), "you.seats", "[]");
    assert_refused(move_by(host, "'text':'d5'"), "refused", "not your turn");
    play_moves(guest, "d5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(each_moves_for_one_seat_alone),
        SERVER_TEST(a_key_opens_one_game_and_nothing_else),
        SERVER_TEST(undo_draw_and_rematch_need_consent),
        SERVER_TEST(a_page_can_ask_whether_its_socket_still_works),
        SERVER_TEST(every_link_leads_on_to_the_rematches_even_after_a_restart),
        SERVER_TEST(the_clock_waits_for_a_friend_who_has_not_come),
        SERVER_TEST(a_restart_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
