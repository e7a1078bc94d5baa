/* Games are saved as they are played, and can be taken up again. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/timer.h"
#include "helpers.h"
#include "store/database.h"

#define RESUMED(input, ...) output_of(DAMOKU_FED(input, "play", "--resume", __VA_ARGS__))

static void the_end_of_input_saves_the_game_and_says_so(void **state)
{
    (void)state;
    const char *out = FRIENDS("08 07\nh7\n", "gomoku");
    assert_contains(out, "Refused: h7 is taken");
    assert_contains(last_line(out), "saved. To go on with it: damoku play --resume 1\n");
    assert_contains(RESUMED("h8\nhistory\n", "1"), "1. h7 h8\n");
    assert_int_equal(count_of(output_of(DAMOKU("library", "list", "--json")), "\n"), 1);
}

static void a_game_is_tagged_and_a_script_sees_its_result_last(void **state)
{
    (void)state;
    const char *out = output_of(DAMOKU_FED("e4\nresign\n", "chess", "--level", "2"));
    assert_string_equal(last_line(out), "Black wins: resignation\n");
    const char *games = exported_games();
    assert_contains(games, "[White \"Player\"]\n[Black \"Damoku level 2\"]\n[Result \"0-1\"]");
    assert_contains(games, "[Date \"2");
}

static void a_win_suggests_the_next_level(void **state)
{
    (void)state;
    const struct run run = DAMOKU_FED("Ra8\nnew 13\nnew 3\n", "chess", "--level", "2", "--position",
                                      "7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    assert_string_equal(run.err, "You are ready for level 3: type rematch 3\n");
    assert_contains(run.out, "the level must be from 1 to 12");
    assert_contains(run.out, "You play White against Damoku level 3\n");
}

static void a_game_without_moves_is_not_kept(void **state)
{
    (void)state;
    assert_null(strstr(FRIENDS("board\nnew\nresign\n", "chess"), "saved"));
    FRIENDS("e4\nundo\nresign\n", "chess");
    assert_string_equal(output_of(DAMOKU("library", "list", "--json")), "");
    assert_run_fails(DAMOKU("play", "--resume"), 1, "no unfinished game");
    assert_run_fails(DAMOKU("play", "--resume", "7"), 1, "7");
}

static void undos_offers_and_rematches_are_kept(void **state)
{
    (void)state;
    FRIENDS("e4\ne5\nundo\ndraw\n", "chess");
    assert_contains(RESUMED("history\naccept\nrematch\nd4\n", "1"), "1. e4\nDraw: ");
    assert_contains(exported_games(), "1. e4 1/2-1/2");
    assert_int_equal(count_of(exported_games(), "[White \"Player 2\"]"), 1);
    assert_contains(RESUMED("history\n", "chess"), "1. d4\n");
    assert_contains(FRIENDS("c4\nresume\nhistory\n", "chess"), "1. d4\n");
}

static void a_game_resumes_with_its_seats_clocks_and_settings(void **state)
{
    (void)state;
    output_of(DAMOKU_FED("", "gomoku", "--size", "9", "--level", "1", "--side", "white", "--clock",
                         "90+600"));
    FRIENDS("e4\n", "chess");
    const char *out = RESUMED("clock\nrematch\n", "gomoku");
    assert_contains(out, "You play White against Damoku level 1\n");
    assert_contains(out, "Time left: White 1:");
    assert_contains(out, ", Black 1:40:00\n");
    assert_contains(out, "You play Black against Damoku level 1\n");
    assert_int_equal(count_of(out, " a b c d e f g h i\n"), 2);
}

static void the_plain_menu_offers_lists_and_explores(void **state)
{
    (void)state;
    FRIENDS("e4\nresign\nnew\ne4\ne5\n", "chess");
    const char *out =
        FRIENDS("games gomoku\ngames chess player\nresume\nundo\nundo\nexplore\n", "play");
    assert_contains(out, "its number:\n2. Chess: Player 1 against Player 2, 1 move, ");
    assert_contains(out, "No games were found\n");
    assert_contains(out, "White won\n");
    assert_contains(out, "e4: 1 game, 100% won by White, 0% drawn, 0% won by Black\n");
}

static void the_menu_resumes_a_game_after_a_kill(void **state)
{
    (void)state;
    PTY_DAMOKU("russian", "--two-players", "--clock", "90");
    pty_await("White to move");
    pty_send("cd4\r");
    pty_await("Black to move");
    pty_signal(SIGKILL);
    assert_int_equal(pty_await_status(), 128 + SIGKILL);

    PTY_DAMOKU("play");
    pty_await("Player 1 against Player 2, 1 move");
    pty_send("\r");
    pty_await("c3-d4");
    pty_await("1:29:5");
    pty_signal(SIGTERM);
    assert_int_equal(pty_await_status(), 128 + SIGTERM);
    assert_contains(pty_screen(), "damoku play --resume 1");
}

static void a_fallen_flag_is_kept(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--clock", "0.002");
    pty_await("White to move");
    pty_send("e4\r");
    pty_await("White wins");
    pty_stop(NULL);
    assert_contains(exported_games(), "[Result \"1-0\"]");
}

static void two_copies_of_one_game_both_survive(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--plain");
    pty_await("> ");
    pty_send("e4\r");
    pty_await("(e4)");
    RESUMED("c5\n", "1");
    pty_send("e5\r");
    pty_await("kept as game 2");
    assert_contains(exported_games(), "1. e4 c5 *");
    assert_contains(exported_games(), "1. e4 e5 *");
}

static void assert_one_warning(struct run run, const char *cause)
{
    assert_contains(output_of(run), "Black wins: checkmate\nSaved to ");
    assert_null(strstr(run.out, "is saved"));
    assert_contains(run.err, cause);
    assert_int_equal(count_of(run.err, "\n"), 1);
}

static void without_a_library_there_is_one_warning_and_play_goes_on(void **state)
{
    (void)state;
    static const char input[] = "f3\ne5\ng4\nQh4\nsave\n";
    /* A limit on the size of files stands in for a full disk. */
    const char *const limited[] = {"sh", "-c", "ulimit -f 8; exec \"$0\" chess --two-players",
                                   PROGRAM_PATH, NULL};
    assert_one_warning(run_program(limited, input), "not being kept");

    struct store *store = NULL;
    struct fault fault;
    assert_ok(store_open(&store, NULL, &fault), &fault);
    assert_ok(database_run(store, "PRAGMA user_version = 1000", &fault), &fault);
    store_close(store);
    assert_one_warning(DAMOKU_FED(input, "chess", "--two-players"), "newer Damoku");

    setenv("DAMOKU_HOME", scratch_write("no-folder", "").text, 1);
    assert_one_warning(DAMOKU_FED(input, "chess", "--two-players"), "cannot make the data folder");
    PTY_DAMOKU("chess", "--level", "1");
    pty_await("Damoku level 1");
    pty_send("e4\r");
    pty_await("Warning: ");
    pty_await("White to move");
    assert_contains(pty_screen(), "Warning: ");
    pty_send("last\r");
    pty_await("Not in the library");
}

/* Plays at random, and writes the moves as lines to type. */
static void invent_game(struct random *random, const char *game, struct record *record,
                        struct buffer *lines)
{
    enum { MOST_PLIES = 60 };
    const struct position start = test_position(game, NULL);
    struct move_list legal = {0};
    struct fault fault;
    assert_ok(record_start(record, &start, &fault), &fault);
    while (record->ply < MOST_PLIES && record_outcome(record).ending == NULL) {
        const struct position *position = record_position(record);
        assert_ok(position_moves(position, &legal, &fault), &fault);
        const struct move move = legal.moves[random_below(random, (int)legal.count)];
        buffer_printf(lines, "%s\n", position_move_text(position, move, NOTATION_CANONICAL).text);
        assert_ok(record_play(record, move, &fault), &fault);
    }
    move_list_free(&legal);
}

static void assert_library_holds(int64_t id, const struct record *played, int acknowledged)
{
    struct store *store = NULL;
    struct record kept = {0};
    struct fault fault;
    assert_ok(store_open(&store, NULL, &fault), &fault);
    assert_ok(store_load(store, id, &kept, &fault), &fault);
    assert_in_range(kept.ply, acknowledged, played->ply);
    assert_memory_equal(kept.keys, played->keys, (size_t)(kept.ply + 1) * sizeof *kept.keys);
    record_free(&kept);
    store_close(store);
}

static void a_kill_at_any_moment_loses_no_move_that_was_told(void **state)
{
    (void)state;
    enum { ROUNDS = 16, LONGEST_WAIT_MS = 12 };
    static const char *const games[] = {"chess", "international", "renju", "turkish"};
    struct random random = {4};
    for (int round = 1; round <= ROUNDS; round++) {
        const char *game = games[round % COUNT_OF(games)];
        struct record played = {0};
        struct buffer lines = {0};
        invent_game(&random, game, &played, &lines);
        struct span rest = span_of_buffer(&lines);
        const struct span first = span_take_until(&rest, '\n');
        char first_line[sizeof(struct move_text) + 1];
        snprintf(first_line, sizeof first_line, "%.*s\n", (int)first.length, first.start);

        PTY_DAMOKU(game, "--two-players", "--plain");
        pty_await("> ");
        pty_send(first_line);
        pty_await(")");
        pty_send(rest.start);
        timer_sleep_ms(random_below(&random, LONGEST_WAIT_MS));
        pty_signal(SIGKILL);
        assert_int_equal(pty_await_status(), 128 + SIGKILL);

        const int told = count_of(pty_output(), "White: ") + count_of(pty_output(), "Black: ");
        assert_true(told > 0);
        assert_library_holds(round, &played, told);
        buffer_free(&lines);
        record_free(&played);
    }
}

static void after_an_undo_every_reader_sees_the_game_as_it_stands(void **state)
{
    (void)state;
    const char *out = output_of(DAMOKU_FED("e4\nNc3\nNf3\nundo\nundo\nannotate notes.pgn\n",
                                           "chess", "--level", "1", "--seed", "1"));
    assert_null(strstr(out, "Refused"));
    assert_contains(exported_games(), "1. e4 ");
    assert_null(strstr(exported_games(), "2. "));

    struct buffer notes = {0};
    read_file("notes.pgn", &notes);
    assert_null(strstr(buffer_text(&notes), "\n2. Nc3"));
    assert_null(strstr(buffer_text(&notes), " 2. Nc3"));
    buffer_free(&notes);
    assert_contains(RESUMED("redo\nhistory\n", "1"), "2. Nc3 ");
}

static void a_clock_of_an_increment_alone_is_resumed(void **state)
{
    (void)state;
    FRIENDS("e4\n", "chess", "--clock", "0+600");
    const char *out = RESUMED("clock\nnew\nclock\n", "1");
    assert_contains(out, "Time left: White 20:00, Black ");
    assert_contains(out, "Time left: White 10:00, Black 10:00\n");
}

static void resuming_the_game_in_play_makes_no_copy(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--clock", "90");
    pty_await("White to move");
    pty_send("e4\r");
    pty_await("1:29:5");
    pty_send("resume 1\re5\rquit\r");
    assert_int_equal(pty_await_status(), 0);
    assert_int_equal(count_of(exported_games(), "[Event "), 1);
    assert_contains(exported_games(), "e5");
}

static void a_new_game_is_safe_while_another_program_holds_the_library(void **state)
{
    (void)state;
    struct store *store = NULL;
    struct fault fault;
    assert_ok(store_open(&store, NULL, &fault), &fault);
    assert_ok(database_run(store, "BEGIN IMMEDIATE", &fault), &fault);
    const struct run run = DAMOKU_FED("e4\ne5\n", "chess", "--two-players");
    assert_string_equal(run.err, "");
    assert_string_equal(last_line(output_of(run)),
                        "The game is saved. To go on with it: damoku play --resume\n");
    store_close(store);
    assert_contains(RESUMED("history\n", "chess"), "1. e4 e5\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AFRESH(the_end_of_input_saves_the_game_and_says_so),
        AFRESH(a_game_is_tagged_and_a_script_sees_its_result_last),
        AFRESH(a_win_suggests_the_next_level),
        AFRESH(a_game_without_moves_is_not_kept),
        AFRESH(undos_offers_and_rematches_are_kept),
        AFRESH(a_game_resumes_with_its_seats_clocks_and_settings),
        AFRESH(the_plain_menu_offers_lists_and_explores),
        AFRESH(the_menu_resumes_a_game_after_a_kill),
        AFRESH(a_fallen_flag_is_kept),
        AFRESH(two_copies_of_one_game_both_survive),
        AFRESH(without_a_library_there_is_one_warning_and_play_goes_on),
        AFRESH(a_kill_at_any_moment_loses_no_move_that_was_told),
        AFRESH(after_an_undo_every_reader_sees_the_game_as_it_stands),
        AFRESH(a_clock_of_an_increment_alone_is_resumed),
        AFRESH(resuming_the_game_in_play_makes_no_copy),
        AFRESH(a_new_game_is_safe_while_another_program_holds_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
