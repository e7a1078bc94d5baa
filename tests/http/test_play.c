/* Games in play, as the host plays them. */
#include <sqlite3.h>
#include <stdio.h>
#include <unistd.h>

#include "fixture.h"
#include "service/limits.h"
#include "store/played/played_game.h"

static void every_game_can_be_played_by_its_routes(void **state)
{
    (void)state;
    json_t *games = at(get("/catalogue"), "games");
    assert_true(json_array_size(games) > 20);
    for (size_t i = 0; i < json_array_size(games); i++) {
        const struct participant host =
            start_game(text_of("{'game':'%s'}", text_at(json_array_get(games, i), "game")));
        json_t *before = state_for(host);
        json_t *entry = at(before, "legal.0");
        json_t *after = move_by(host, text_of("'route':%s", text_from(at(entry, "route"))));
        assert_string_equal(text_at(after, "moves.0.move"), text_at(entry, "move"));
        const char *cells = text_at(after, "view.cells");
        for (size_t j = 0; j < json_array_size(at(entry, "changes")); j++) {
            json_t *change = json_array_get(at(entry, "changes"), j);
            assert_int_equal(cells[json_integer_value(at(change, "0"))], text_at(change, "1")[0]);
        }
    }
}

static void a_multiple_jump_has_its_steps_and_victims(void **state)
{
    (void)state;
    const struct participant host =
        start_game("{'game':'international','position':'W:W28:B23,14,1'}");
    assert_at(state_for(host), "legal.0.route", "[54,36,18]");
    assert_at(state_for(host), "legal.0.takes", "[null,45,27]");
    assert_refused(move_by(host, "'route':[54,36]"), "incomplete-move", "another step");
    assert_refused(move_by(host, "'route':[54,43]"), "illegal-move", "");
    assert_at(move_by(host, "'route':[54,36,18]"), "material.white.captured", "'bb'");
}

static void moves_are_refused_with_their_reasons(void **state)
{
    (void)state;
    const struct participant host =
        start_game("{'game':'chess','position':'4r2k/P7/8/8/8/8/4N3/4K3 w - - 0 1'}");
    assert_refused(move_by(host, "'route':[52,42]"), "illegal-move", "pinned");
    assert_refused(move_by(host, "'text':'hello'"), "bad-notation", "hello");
    assert_refused(move_by(host, "'route':[8,0,'king']"), "bad-request", "step 3");
    assert_refused(post(path_for(host, "/actions"), "{'action':'move','stamp':'x','text':'Kd1'}"),
                   "stale", "changed");
    assert_at(move_by(host, "'route':[8,0,'rook']"), "moves.0.notation", "'a8=R'");
    assert_int_equal(text_at(get(path_for(host, "/views/0")), "cells")[8], 'P');
}

static void two_people_at_one_screen_need_no_consent(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess','players':[{'name':'Ana'}]}");
    assert_at(play_moves(host, "f3 e5 g4 Qh4"), "outcome.text", "'Black wins: checkmate'");
    assert_refused(move_by(host, "'text':'a3'"), "game-over", "checkmate");
    assert_int_equal(json_array_size(at(act(host, "undo"), "moves")), 3);
    assert_at(play_moves(host, "d5"), "moves.3.notation", "'d5'");
    assert_at(act(host, "draw"), "outcome.reason", "'agreement'");
    assert_at(act(host, "rematch"), "rematch", "{'id':2,'key':null}");
    assert_at(get("/games/2"), "players.1.name", "'Ana'");
}

static void the_computer_replies_and_answers_offers(void **state)
{
    (void)state;
    const struct participant host =
        start_game("{'game':'chess','players':[{},{'kind':'computer','level':1}]}");
    const int events = open_socket(path_for(host, "/events"));
    assert_at(act(host, "draw"), "notice.code", "'declined'");
    play_moves(host, "e4");
    receive_until(events, "moves.1.colour", "'black'");
    assert_at(post(path_for(host, "/hint"), NULL), "move.colour", "'white'");
    assert_at(act(host, "undo"), "moves", "[]");
    close(events);
}

static void a_rematch_can_take_the_suggested_level(void **state)
{
    (void)state;
    const struct participant host =
        start_game("{'game':'chess','position':'7k/8/6K1/8/8/8/8/R7 w - - 0 1',"
                   "'players':[{},{'kind':'computer','level':2}]}");
    assert_refused(get(path_for(host, "/next-level")), "refused", "not a finished game");
    play_moves(host, "Ra8");
    assert_at(get(path_for(host, "/next-level")), "level", "3");
    const char *action = "{'action':'rematch','level':3}";
    assert_at(post(path_for(host, "/actions"), action), "rematch.id", "2");
    assert_at(state_for((struct participant){.id = 2}), "players.0.level", "3");

    const struct participant friends = start_game("{'game':'chess'}");
    act(friends, "resign");
    assert_refused(post(path_for(friends, "/actions"), action), "refused", "has a level");
}

static void a_flag_falls_unasked(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'english','clock':{'base_ms':100}}");
    const int events = open_socket(path_for(host, "/events"));
    play_moves(host, "11-15");
    assert_at(receive_until(events, "outcome.reason", "'timeout'"), "outcome.winner", "'black'");
    close(events);
}

static void the_mines_stay_hidden_until_the_end(void **state)
{
    (void)state;
    const struct participant host =
        start_game("{'game':'minesweeper','options':{'difficulty':'expert'}}");
    assert_null(strstr(text_from(state_for(host)), "seed="));
    assert_at(state_for(host), "legal.0.changes", "null");
    const char *seen = text_from(play_moves(host, "e5"));
    assert_null(strstr(seen, "layout="));
    assert_null(strchr(seen, '*'));
    assert_null(strstr(text_from(get("/games")), "layout="));
    assert_refused(get("/library/1"), "forbidden", "mines");
    assert_refused(get("/library/export?id=1"), "forbidden", "mines");
    assert_refused(get("/library/export"), "not-found", "no game");
    assert_at(post(path_for(host, "/hint"), NULL), "chances.exact", "true");

    act(host, "resign");
    assert_contains(text_at(get("/library/1"), "position"), "layout=");
    assert_refused(act(host, "undo"), "game-over", "secret");
}

static void an_outside_engine_is_never_started(void **state)
{
    (void)state;
    static const struct seat seats[] = {{.player = "bot:true"}, {.player = "level:3,Weights=x"}};
    const struct position start = test_position("chess", NULL);
    struct store *store = NULL;
    struct fault fault;
    assert_ok(store_open(&store, fixture_library(), &fault), &fault);
    for (int i = 0; i < COUNT_OF(seats); i++) {
        struct played_game played = {.live.seats = {seats[i]}, .settings = test_settings("chess")};
        assert_ok(live_start(&played.live, &start, (struct time_control){0}, &fault), &fault);
        assert_ok(live_play_text(&played.live, span_of("e4"), NULL, 0, &fault), &fault);
        assert_ok(store_save(store, &played, 0, &fault), &fault);
        assert_refused(get(text_of("/games/%d", i + 1)), "refused", "terminal");
        live_free(&played.live);
    }
    store_close(store);
    assert_at(get("/games"), "games", "[]");
    assert_refused(post("/games", "{'game':'chess','players':[{'kind':'bot:true'}]}"),
                   "bad-request", "host, guest, computer");
}

static void idle_games_make_room_and_running_clocks_do_not(void **state)
{
    (void)state;
    const struct participant first = start_game("{'game':'tictactoe'}");
    play_moves(first, "b2");
    for (int i = 0; i < MAX_OPEN_GAMES; i++) {
        play_moves(start_game("{'game':'tictactoe','clock':{'base_ms':600000}}"), "a1");
    }
    assert_refused(state_for(first), "busy", "64 games");
    assert_refused(post("/games", "{'game':'chess'}"), "busy", "64 games");
    assert_at(get("/library?game=chess"), "games", "[]");
    act((struct participant){.id = 2}, "resign");
    assert_at(state_for(first), "moves.0.move", "'b2'");
}

static void a_game_that_went_on_elsewhere_is_kept_beside_it(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess','players':[{},{'kind':'guest'}]}");
    const struct participant guest = invite(host, 0);
    const int events = open_socket(path_for(guest, "/events"));
    const char *stamp = text_at(receive(events), "stamp");
    struct store *store = NULL;
    struct played_game played = {0};
    struct fault fault;
    assert_ok(store_open(&store, fixture_library(), &fault), &fault);
    assert_ok(store_resume(store, host.id, &played, &fault), &fault);
    assert_ok(live_play_text(&played.live, span_of("d4"), NULL, 0, &fault), &fault);
    assert_ok(store_save(store, &played, 0, &fault), &fault);
    live_free(&played.live);
    store_close(store);

    post(path_for(host, "/actions"), text_of("{'action':'move','text':'e4','stamp':'%s'}", stamp));
    receive_until(events, "id", "2");
    close(events);
    fixture_restart(true);
    assert_at(state_for(host), "moves.0.move", "'d2d4'");
    assert_at(state_for((struct participant){2, guest.key}), "moves.0.move", "'e2e4'");
}

static void a_draw_is_claimed_with_the_move_that_brings_it(void **state)
{
    (void)state;
    static const char game[] =
        "{'game':'chess','position':'6k1/5pp1/7p/8/8/3Q4/5PPP/6K1 b - - 99 80',"
        "'players':[{},{'kind':'computer'}]}";
    const struct participant at_once = start_game(game);
    const char *claim = text_of("{'action':'draw','text':'Kf8','stamp':'%s'}",
                                text_at(state_for(at_once), "stamp"));
    assert_at(post(path_for(at_once, "/actions"), claim), "outcome.reason", "'fifty-moves'");

    const struct participant in_two = start_game(game);
    assert_at(act(in_two, "draw"), "notice.code", "'claim'");
    assert_at(play_moves(in_two, "Kh8"), "outcome.reason", "'fifty-moves'");
}

static void an_increment_alone_is_a_clock(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess','clock':{'increment_ms':300000}}");
    assert_at(play_moves(host, "e4"), "clock.readings_ms.0", "600000");
    fixture_restart(true);
    assert_at(state_for(host), "clock.readings_ms.0", "600000");
}

static void the_library_has_a_game_as_it_stands_and_none_without_a_move(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    assert_at(get("/games"), "games.0.id", "1");
    assert_at(get("/library"), "games", "[]");
    fixture_restart(true);
    assert_at(get("/games"), "games", "[]");

    play_moves(host, "e4 e5 Nf3");
    act(host, "undo");
    act(host, "undo");
    assert_at(get("/games"), "games.0.plies", "1");
    assert_contains(
        fetch((struct browser_request){.method = "GET", .path = "/api/v1/library/export"}),
        "1. e4 *");
    fixture_restart(true);
    assert_at(act(host, "redo"), "moves.1.move", "'e7e5'");
}

static void a_move_that_cannot_be_saved_is_refused(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    const char *journal = text_of("%s-moves", fixture_library());
    sqlite3 *other = NULL;
    fclose(fopen(journal, "w"));
    assert_int_equal(sqlite3_open(fixture_library(), &other), SQLITE_OK);
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    assert_refused(move_by(host, "'text':'e4'"), "failed", "cannot be saved");
    assert_at(state_for(host), "moves", "[]");
    sqlite3_close(other);
    play_moves(host, "d4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(every_game_can_be_played_by_its_routes),
        SERVER_TEST(a_multiple_jump_has_its_steps_and_victims),
        SERVER_TEST(moves_are_refused_with_their_reasons),
        SERVER_TEST(two_people_at_one_screen_need_no_consent),
        SERVER_TEST(the_computer_replies_and_answers_offers),
        SERVER_TEST(a_rematch_can_take_the_suggested_level),
        SERVER_TEST(a_flag_falls_unasked),
        SERVER_TEST(the_mines_stay_hidden_until_the_end),
        SERVER_TEST(an_outside_engine_is_never_started),
        SERVER_TEST(a_game_that_went_on_elsewhere_is_kept_beside_it),
        SERVER_TEST(a_draw_is_claimed_with_the_move_that_brings_it),
        SERVER_TEST(an_increment_alone_is_a_clock),
        SERVER_TEST(the_library_has_a_game_as_it_stands_and_none_without_a_move),
        SERVER_TEST(a_move_that_cannot_be_saved_is_refused),
        SERVER_TEST(idle_games_make_room_and_running_clocks_do_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
