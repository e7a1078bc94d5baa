/* Hints, threats, warnings and reviews. */
#include <unistd.h>

#include "coaching.h"
#include "http/limits.h"

#define BEFORE_THE_MATE "e4 e5 Bc4 Nc6 Qh5"

static void a_hint_gives_more_away_at_each_stage(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    json_t *now = play_moves(host, BEFORE_THE_MATE " Nf6");
    json_t *hint = post(path_for(host, "/hint"), NULL);
    assert_string_equal(text_at(hint, "stamp"), text_at(now, "stamp"));
    assert_null(strstr(text_at(hint, "stages.idea"), "h5"));
    assert_at(hint, "stages.piece", "'Move the queen on h5.'");
    assert_at(hint, "stages.cells", "[31]");
    assert_at(hint, "move.route", "[31,13]");
    assert_contains(text_at(hint, "text"), "Qxf7#");
    assert_at(hint, "reason.arrows.0", "{'from':'h5','to':'f7','emphasis':'move'}");
}

static void a_threat_is_named_only_where_there_is_one(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    assert_at(post(path_for(host, "/threat"), NULL), "reason", "null");
    play_moves(host, BEFORE_THE_MATE);
    json_t *threat = post(path_for(host, "/threat"), NULL);
    assert_contains(text_at(threat, "text"), "Qxf7#");
    assert_at(threat, "reason.about", "'threat'");
    assert_refused(post(path_for(start_game("{'game':'minesweeper'}"), "/threat"), NULL),
                   "unsupported", "");
}

static void a_warning_comes_before_a_blunder_and_plays_nothing(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    const char *path = path_for(host, "/warning");
    play_moves(host, BEFORE_THE_MATE);
    assert_at(post(path, "{'text':'g6'}"), "warning", "null");
    json_t *warning = at(post(path, "{'route':[6,21]}"), "warning");
    assert_null(strstr(text_at(warning, "text"), "f7"));
    assert_at(warning, "move.marks.last", "[6,21]");
    assert_at(warning, "reason.line.0.notation", "'Qxf7#'");
    assert_int_equal(json_array_size(at(state_for(host), "moves")), 5);
    assert_refused(post(path, "{'text':'Ke6'}"), "illegal-move", "");
    assert_refused(post(path, NULL), "bad-request", "route");
}

static void a_review_is_made_once_and_then_stored(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    const struct browser_request export = {.method = "GET",
                                           .path = "/api/v1/library/export?id=1&review=1"};
    play_moves(host, BEFORE_THE_MATE " Nf6 Qxf7");
    assert_contains(fetch(export), "game 1 has no review yet");

    const int socket = open_socket("/library/1/review");
    assert_at(receive(socket), "progress", "0");
    json_t *review = receive_review(socket);
    assert_at(review, "turning_point", "6");
    assert_at(review, "you", "['white','black']");
    assert_at(review, "moves.5.label", "'blunder'");
    assert_at(review, "moves.5.chances", "100");
    assert_at(review, "moves.5.reason.line.0.notation", "'Qxf7#'");
    assert_at(review, "moves.5.reason.better.0.number", "3");
    assert_at(review, "moves.6.reason", "null");
    assert_string_equal(text_at(review, "moves.6.cells"), text_at(state_for(host), "view.cells"));

    fixture_restart(true);
    const int again = open_socket("/library/1/review");
    assert_true(json_equal(at(receive(again), "review"), review));
    close(again);
    assert_contains(fetch(export), "Nf6 $4");
    assert_contains(fetch(export), "turning point");
}

static void a_review_follows_its_game(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'tictactoe'}");
    assert_at(review_of(host.id), "moves", "[]");
    play_moves(host, "b2 b3");
    assert_contains(text_at(review_of(host.id), "moves.1.reason.text"), "X forces a win");
    act(host, "undo");
    play_moves(host, "a3");
    assert_at(review_of(host.id), "moves.1.reason", "null");
}

static void a_review_knows_which_side_the_host_played(void **state)
{
    (void)state;
    const struct participant host =
        start_game("{'game':'tictactoe','players':[{},{'kind':'guest'}]}");
    play_moves(host, "b2");
    assert_at(review_of(host.id), "you", "['black']");
    post("/library/import", "1. e4 (1. d4 d5) 1... -- 2. d4 *");
    json_t *imported = review_of(2);
    assert_at(imported, "you", "[]");
    assert_at(imported, "moves.2.notation", "'d4'");
}

static void what_cannot_be_reviewed_is_refused(void **state)
{
    (void)state;
    assert_refused(first_message("/library/7/review"), "not-found", "7");
    const struct participant alone = start_game("{'game':'minesweeper'}");
    play_moves(alone, "a1");
    assert_refused(first_message("/library/1/review"), "unsupported", "two players");
    act(alone, "resign");
    assert_at(review_ending("/library/1/review"), "error.code", "'unsupported'");
}

static void the_coach_counts_among_the_searches(void **state)
{
    (void)state;
    const struct participant host = start_game("{'game':'chess'}");
    int sockets[MAX_SEARCHES];
    for (int i = 0; i < MAX_SEARCHES; i++) {
        sockets[i] = open_socket("/analysis");
        send_message(sockets[i], "{'game':'chess'}");
        assert_at(receive(sockets[i]), "done", "false");
    }
    assert_refused(post(path_for(host, "/hint"), NULL), "busy", "");
    assert_refused(post(path_for(host, "/threat"), NULL), "busy", "");
    assert_refused(post(path_for(host, "/warning"), "{'text':'e4'}"), "busy", "");
    assert_refused(first_message("/library/1/review"), "busy", "");
    for (int i = 0; i < MAX_SEARCHES; i++) {
        close(sockets[i]);
    }
}

static void closing_its_socket_cancels_a_review(void **state)
{
    (void)state;
    struct buffer game = {0};
    for (int i = 0; i < 200; i++) {
        buffer_add(&game, "Nf3 Nf6 Ng1 Ng8 ");
    }
    assert_at(post("/library/import", text_of("1. %s *", buffer_text(&game))), "added", "1");
    buffer_free(&game);
    int sockets[MAX_SEARCHES];
    for (int i = 0; i < MAX_SEARCHES; i++) {
        sockets[i] = open_socket("/library/1/review");
        assert_at(receive(sockets[i]), "progress", "0");
    }
    for (int i = 0; i < MAX_SEARCHES; i++) {
        close(sockets[i]);
    }
    const struct participant host = start_game("{'game':'tictactoe'}");
    while (at(post(path_for(host, "/hint"), NULL), "error") != NULL) {
        usleep(10 * 1000);
    }
    /* A review that had run to its end would have been stored before long. */
    fixture_restart(true);
    assert_refused(get("/library/export?id=1&review=1"), "not-found", "no review");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(a_hint_gives_more_away_at_each_stage),
        SERVER_TEST(a_threat_is_named_only_where_there_is_one),
        SERVER_TEST(a_warning_comes_before_a_blunder_and_plays_nothing),
        SERVER_TEST(a_review_is_made_once_and_then_stored),
        SERVER_TEST(a_review_follows_its_game),
        SERVER_TEST(a_review_knows_which_side_the_host_played),
        SERVER_TEST(what_cannot_be_reviewed_is_refused),
        SERVER_TEST(the_coach_counts_among_the_searches),
        SERVER_TEST(closing_its_socket_cancels_a_review),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
