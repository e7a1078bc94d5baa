/* `damoku review`, as a user or a script runs it. */
#include <jansson.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/games/reviews.h"
#include "support/pty.h"
#include "support/testing.h"

#define REVIEW(...) DAMOKU("review", "--nodes", "2000", __VA_ARGS__)

#define SCHOLARS_MATE                                                                              \
    "[White \"Ana\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n"
#define FOOLS_MATE "[White \"Ben\"]\n[Black \"Cy\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
#define ILLEGAL_GAME "[White \"Cy\"]\n\n1. e4 e4 0-1\n\n"

static struct fault fault;

static int count_of(const char *text, const char *part)
{
    int count = 0;
    for (text = strstr(text, part); text != NULL; text = strstr(text + 1, part)) {
        count++;
    }
    return count;
}

static void fill_new_library(const char *name, const char *games)
{
    setenv("DAMOKU_HOME", scratch_path(name).text, 1);
    output_of(DAMOKU("library", "import", scratch_write("games.pgn", games).text));
}

static bool is_stored(int64_t id)
{
    struct store *store = NULL;
    struct record record = {0};
    struct review review = {0};
    bool found = false;
    assert_ok(store_open(&store, NULL, &fault), &fault);
    assert_ok(store_load(store, id, &record, &fault), &fault);
    assert_ok(store_load_review(store, id, &record, &review, &found, &fault), &fault);
    review_free(&review);
    record_free(&record);
    store_close(store);
    return found;
}

static void a_file_is_reviewed_in_words(void **state)
{
    (void)state;
    const char *text = output_of(REVIEW(scratch_write("game.pgn", SCHOLARS_MATE).text));
    assert_contains(text, "Chess: Ana against Ben\nWhite wins: checkmate\n");
    assert_contains(text, "100% |");
    assert_contains(text, "Accuracy: White ");
    assert_contains(text, "The turning point: 3... Nf6??\n");
    assert_contains(text, "to 0%)\n    After Nf6, Qxf7# is mate.\n    Better: ");
}

static void check_json_move(json_t *object, int expected_ply)
{
    int ply = 0;
    const char *move = NULL;
    const char *best = NULL;
    const char *label = NULL;
    json_t *reason = NULL;
    assert_int_equal(json_unpack(object, "{si ss ss ss s?o}", "ply", &ply, "move", &move, "best",
                                 &best, "label", &label, "reason", &reason),
                     0);
    assert_int_equal(ply, expected_ply);
    assert_contains("best good forced inaccuracy mistake blunder", label);
    assert_int_equal(reason != NULL, strstr("inaccuracy mistake blunder", label) != NULL);
    assert_int_equal(strcmp(move, best) == 0, strstr("best forced", label) != NULL);
}

static void the_json_has_the_promised_fields(void **state)
{
    (void)state;
    json_t *review = json_loads(
        output_of(DAMOKU_FED(SCHOLARS_MATE, "review", "-", "--movetime", "5", "--json")), 0, NULL);
    int white = 0;
    int black = 0;
    int turning_point = 0;
    json_t *moves = NULL;
    assert_int_equal(json_unpack(review, "{s{si si !} si so}", "accuracy", "white", &white, "black",
                                 &black, "turning_point", &turning_point, "moves", &moves),
                     0);
    assert_in_range(white, 0, 100);
    assert_in_range(black, 0, 99);
    assert_int_equal(turning_point, 6);
    assert_int_equal(json_array_size(moves), 7);
    for (int i = 0; i < 7; i++) {
        check_json_move(json_array_get(moves, (size_t)i), i + 1);
    }

    const char *texts[5] = {0};
    assert_int_equal(json_unpack(json_array_get(moves, 5), "{ss ss s{ss ss s[s!]}}", "move",
                                 &texts[0], "label", &texts[1], "reason", "kind", &texts[2], "text",
                                 &texts[3], "line", &texts[4]),
                     0);
    const char *const expected[] = {"g8f6", "blunder", "mate-allowed", "After Nf6, Qxf7# is mate.",
                                    "h5f7"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(texts[i], expected[i]);
    }
    json_decref(review);
}

static void a_line_is_empty_only_if_the_move_ended_the_game(void **state)
{
    (void)state;
    const char *json = output_of(REVIEW(
        "--json",
        scratch_write("draw.pgn", "[FEN \"7k/8/5K2/8/8/8/8/6Q1 w - - 0 1\"]\n\n1. Qg6 1/2-1/2\n")
            .text));
    assert_contains(json, "\"kind\":\"draw-allowed\"");
    assert_contains(json, "\"line\":[]");
    assert_contains(json, "\"turning_point\":null");
    assert_contains(json, "\"black\":null");
}

static void a_faulty_game_is_named_and_the_rest_are_reviewed(void **state)
{
    (void)state;
    const char games[] = SCHOLARS_MATE ILLEGAL_GAME FOOLS_MATE;
    const struct scratch_path path = scratch_write("club.pgn", games);
    const struct run run = REVIEW(path.text, "--json");
    assert_run_fails(run, 1, "club.pgn:8: ");
    assert_int_equal(count_of(run.out, "\n"), 3);
    assert_int_equal(count_of(run.out, "\"turning_point\""), 2);
    assert_contains(run.out, "\n{\"error\":{\"line\":8,");

    struct buffer kept = {0};
    assert_run_fails(REVIEW(path.text, "-o", path.text, "--force"), 1, "is left as it was");
    read_file(path.text, &kept);
    assert_string_equal(buffer_text(&kept), games);
    buffer_free(&kept);
}

static void what_reading_overrules_is_told(void **state)
{
    (void)state;
    const struct run run = REVIEW(scratch_write("odd.pgn", "1. f3 e5 2. g4 Qh4# 1-0").text);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "odd.pgn:1: warning: the result is kept");
}

static void wrong_calls_are_refused(void **state)
{
    (void)state;
    setenv("DAMOKU_HOME", scratch_path("empty").text, 1);
    assert_run_fails(DAMOKU("review"), 2, "name files or ids");
    assert_run_fails(REVIEW("1", "--movetime", "5"), 2, "not both");
    assert_run_fails(REVIEW("1", "--json", "--to", "pgn"), 2, "need -o FILE");
    assert_run_fails(REVIEW("7"), 1, "7");
    assert_run_fails(REVIEW("--all"), 1, "there is no game to review");
    assert_run_fails(REVIEW(scratch_path("absent.pgn").text), 1, "absent.pgn");
}

static void the_annotated_file_is_a_sound_game(void **state)
{
    (void)state;
    const struct scratch_path game = scratch_write("plain.pgn", SCHOLARS_MATE FOOLS_MATE);
    const struct scratch_path notes = scratch_path("notes.pgn");
    assert_contains(output_of(REVIEW(game.text, "-o", notes.text)), "The turning point");
    output_of(DAMOKU("check", notes.text));
    assert_run_fails(REVIEW(game.text, "-o", notes.text), 1, "--force");

    struct buffer written = {0};
    read_file(notes.text, &written);
    assert_int_equal(count_of(buffer_text(&written), "{Accuracy:"), 2);
    assert_string_equal(output_of(REVIEW(game.text, "--to", "pgn")), buffer_text(&written));
    buffer_free(&written);
}

static void a_stored_game_keeps_its_review(void **state)
{
    (void)state;
    struct buffer shallow = {0};
    fill_new_library("kept", FOOLS_MATE);
    assert_false(is_stored(1));
    buffer_add(&shallow, output_of(DAMOKU("review", "1", "--nodes", "50", "--json")));
    assert_true(is_stored(1));
    assert_string_equal(output_of(DAMOKU("review", "1", "--json")), buffer_text(&shallow));
    assert_string_not_equal(output_of(DAMOKU("review", "1", "--json", "--again")),
                            buffer_text(&shallow));
    assert_string_not_equal(output_of(DAMOKU("review", "1", "--json")), buffer_text(&shallow));
    buffer_free(&shallow);
    output_of(DAMOKU("library", "delete", "1"));
    assert_run_fails(REVIEW("1"), 1, "1");
}

static void all_of_a_players_games_are_reviewed(void **state)
{
    (void)state;
    fill_new_library("club", SCHOLARS_MATE FOOLS_MATE);
    assert_contains(output_of(REVIEW("--player", "Cy")), "Game 2. Chess: Ben against Cy");
    assert_false(is_stored(1));
    assert_int_equal(count_of(output_of(REVIEW("--player", "Ben", "--json")), "\n"), 2);
    assert_true(is_stored(1));
}

static void an_interruption_keeps_the_games_that_are_done(void **state)
{
    (void)state;
    /* The first is reviewed at once with any effort, and the second never with this one. */
    fill_new_library("interrupted",
                     "[FEN \"7k/5K2/8/8/8/8/8/6Q1 w - - 0 1\"]\n\n1. Qg7# 1-0\n\n" SCHOLARS_MATE);
    const struct scratch_path notes = scratch_path("unfinished.pgn");
    PTY_DAMOKU("review", "1", "2", "--nodes", "4000000000", "--threads", "1", "-o", notes.text);
    pty_await("Black: 0 inaccuracies");
    pty_signal(SIGINT);
    assert_int_equal(pty_await_status(), 128 + SIGINT);
    assert_true(is_stored(1));
    assert_false(is_stored(2));
    assert_int_not_equal(access(notes.text, F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_reviewed_in_words),
        cmocka_unit_test(the_json_has_the_promised_fields),
        cmocka_unit_test(a_line_is_empty_only_if_the_move_ended_the_game),
        cmocka_unit_test(a_faulty_game_is_named_and_the_rest_are_reviewed),
        cmocka_unit_test(what_reading_overrules_is_told),
        cmocka_unit_test(wrong_calls_are_refused),
        cmocka_unit_test(the_annotated_file_is_a_sound_game),
        cmocka_unit_test(a_stored_game_keeps_its_review),
        cmocka_unit_test(all_of_a_players_games_are_reviewed),
        cmocka_unit_test(an_interruption_keeps_the_games_that_are_done),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
