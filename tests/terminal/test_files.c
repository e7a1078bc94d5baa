/* Games go to files and come back, and stored ones can be browsed. */
#include <stdio.h>
#include <unistd.h>

#include "games/catalogue.h"
#include "helpers.h"

static const char club_games[] = "[Event \"Spring open\"]\n[White \"Ana\"]\n[Black \"Ben\"]\n"
                                 "[Result \"0-1\"]\n\n"
                                 "1. f3? {Opens the king.} e5 2. g4 (2. e4 Nf6) Qh4# 0-1\n\n"
                                 "[White \"Cleo\"]\n[Black \"Dev\"]\n\n1. d4 d5 2. c4 *\n";

static void assert_file_contains(const char *path, const char *part)
{
    struct buffer contents = {0};
    read_file(path, &contents);
    assert_contains(buffer_text(&contents), part);
    buffer_free(&contents);
}

static void every_game_comes_back_from_its_file(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        const struct position start = test_position(game->name, NULL);
        struct move_list legal = {0};
        assert_int_equal(position_moves(&start, &legal, NULL), DMK_OK);
        char input[512];
        snprintf(input, sizeof input, "%s\nposition\nsave %s\nmenu\ntictactoe\nload %s\nposition\n",
                 position_move_text(&start, legal.moves[0], NOTATION_STANDARD).text, game->name,
                 game->name);
        move_list_free(&legal);
        const char *out = FRIENDS(input, game->name, "--seed", "0");
        assert_contains(out, "Loaded ");
        assert_int_equal(count_of(out, last_line(out)), 2);
    }
}

static void a_file_is_never_replaced_unasked(void **state)
{
    (void)state;
    const char *out =
        FRIENDS("e4\nsave my game.pgn\ne5\nsave \"my game.pgn\"\nsave\nsave\n", "chess");
    assert_contains(out,
                    "Refused: my game.pgn already exists: choose another name, or type overwrite");
    assert_int_equal(count_of(out, "Saved to chess-2"), 2);
    assert_contains(out, "-2.pgn\n");
    assert_file_contains("my game.pgn", "1. e4 *");
    FRIENDS("d4\nd5\nundo\noverwrite my game.pgn\n", "chess");
    assert_file_contains("my game.pgn", "1. d4 *");
}

static void trouble_with_a_file_leaves_the_game_as_it_was(void **state)
{
    (void)state;
    char input[1024];
    snprintf(input, sizeof input,
             "e4\nsave /dev/full\nsave no/folder.pgn\nsave wrong.sgf\nsave -\nload\nload -\n"
             "save plain.pgn.gz\nload missing.pgn\nload %s\nhistory\n",
             scratch_write("bad.pgn", "[Event \"?\"]\n\n1. e4 e5 2. Ke3 *\n").text);
    const char *out = FRIENDS(input, "chess");
    assert_int_equal(count_of(out, "Refused"), 9);
    assert_contains(out, "the disk is full");
    assert_contains(out, "bad.pgn:3: ");
    assert_contains(out, "\n1. e4\n");
    assert_int_not_equal(access("wrong.sgf", F_OK), 0);
    assert_run_fails(DAMOKU("play", "--load", "missing.pgn"), 1, "missing.pgn");
}

static void a_file_keeps_the_clocks(void **state)
{
    (void)state;
    FRIENDS("e4\nsave timed.pgn\n", "chess", "--clock", "90+600");
    assert_contains(FRIENDS("clock\n", "play", "--load", "timed.pgn"),
                    "Time left: White 1:40:00, Black 1:30:00\n");
}

static void a_format_that_loses_something_says_so(void **state)
{
    (void)state;
    assert_contains(FRIENDS("h8\nsave stones.psq\n", "gomoku"), "stones.psq\nPSQ cannot hold");
    const struct scratch_path marked = scratch_write("marked.sgf", "(;GM[4];B[hh]\n;W[ig]TR[hh])");
    assert_contains(FRIENDS("", "play", "--load", marked.text), "marked.sgf:2: warning: marks");
}

static void one_game_of_several_is_chosen_and_kept_once_played_on(void **state)
{
    (void)state;
    const struct scratch_path file = scratch_write("club.pgn", club_games);
    const char *out = FRIENDS("undo\nundo\nundo\n", "play", "--load", file.text);
    assert_contains(out, "Black wins: checkmate\nLoaded game 1 of 2");
    assert_contains(out, "Comment: Opens the king.");
    assert_string_equal(output_of(DAMOKU("library", "list", "--json")), "");
    assert_run_fails(DAMOKU("play", "--load", file.text, "--pick", "3"), 1, "holds 2 games");

    assert_contains(FRIENDS("e6\n", "play", "--load", file.text, "--pick", "2"), "game 2 of 2");
    assert_contains(exported_games(), "[White \"Cleo\"]\n[Black \"Dev\"]");
    assert_contains(exported_games(), "2. c4 e6 *");
}

static void a_set_up_in_the_middle_of_a_game_is_no_move(void **state)
{
    (void)state;
    const struct scratch_path file =
        scratch_write("lesson.sgf", "(;GM[4]SZ[15];B[hh];AW[aa]AB[bb])");
    const char *out = FRIENDS("history\n", "play", "--load", file.text);
    assert_contains(out, "a new position is set up");
    assert_contains(out, "1. h8 --\n");
}

static void the_full_screen_saves_and_loads_another_game(void **state)
{
    (void)state;
    PTY_DAMOKU("tictactoe", "--two-players");
    pty_await("to move");
    pty_send("b2\rsave noughts.txt\r");
    pty_await("Saved to noughts.txt");

    PTY_DAMOKU("gomoku", "--two-players");
    pty_await("to move");
    pty_send("h8\r" KEYS_DOWN "load nou\t\r");
    pty_await("Loaded noughts.txt");
    pty_await("1. b2");
    pty_send(KEYS_UP "\r");
    pty_await("on b3");
}

static void open_library(void)
{
    output_of(DAMOKU("library", "import", scratch_write("club.pgn", club_games).text));
    PTY_DAMOKU("play", "--two-players");
    pty_click(LEFT_BUTTON, pty_await("All your games"));
    pty_await("Cleo against Dev");
}

static void a_stored_game_is_found_and_replayed(void **state)
{
    (void)state;
    open_library();
    pty_send("chess SPRING");
    pty_await_gone("Cleo");
    pty_send("\r" KEYS_RIGHT);
    pty_await("Opens the king.");
    pty_await("1. f3?");
    pty_send(KEYS_RIGHT KEYS_DOWN KEYS_RIGHT);
    pty_await("A side line");
    pty_await("Nf6");
    pty_send(KEYS_LEFT KEYS_END);
    pty_await("Black wins: checkmate");
    pty_send(KEYS_F3);
    pty_await("Event: Spring open");
}

static void the_explorer_leads_to_a_position_to_play_from(void **state)
{
    (void)state;
    open_library();
    pty_send("\r");
    pty_await("1   0%   0% 100%");
    pty_click(LEFT_BUTTON, pty_await(" f3 "));
    pty_await("1. f3");
    pty_send("\r");
    pty_await("Start the game");
    pty_send("\r");
    pty_await("Black to move");
    pty_send("d5\rmenu\r");
    pty_await("choose a game");
    pty_await("Player 1 against Player 2, 1 move");
    assert_contains(exported_games(), "1. f3 d5 *");
    assert_contains(exported_games(), "1. d4 d5 2. c4 *");
}

static void the_library_survives_any_window(void **state)
{
    (void)state;
    static const int sizes[][2] = {{30, 10}, {45, 12}, {200, 60}, {60, 10}};
    open_library();
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(sizes[i][0], sizes[i][1]);
        pty_send("\r" KEYS_RIGHT);
        pty_await("Esc List");
        pty_send("q");
        pty_await("Esc Back");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AFRESH(every_game_comes_back_from_its_file),
        AFRESH(a_file_is_never_replaced_unasked),
        AFRESH(trouble_with_a_file_leaves_the_game_as_it_was),
        AFRESH(a_file_keeps_the_clocks),
        AFRESH(a_format_that_loses_something_says_so),
        AFRESH(one_game_of_several_is_chosen_and_kept_once_played_on),
        AFRESH(a_set_up_in_the_middle_of_a_game_is_no_move),
        AFRESH(the_full_screen_saves_and_loads_another_game),
        AFRESH(a_stored_game_is_found_and_replayed),
        AFRESH(the_explorer_leads_to_a_position_to_play_from),
        AFRESH(the_library_survives_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
