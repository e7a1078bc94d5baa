/* From a lost game through its review to a solved drill, on the full screen and in lines. */
#include "helpers.h"
#include "store/database.h"

/* White has the fork Ne7+, and only that wins. */
#define FORK "2r3k1/pp3ppp/8/3N4/8/8/PP3PPP/5K2 w - - 0 1"

static const char lichess_file[] =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes\n"
    "a,2r4k/pp3ppp/8/3N4/8/8/PP3PPP/5K2 b - - 0 1,h8g8 d5e7 g8f8 e7c8,600,1,1,1,promotion\n"
    "b,2r4k/pp3ppp/8/3N4/8/8/PP3PPP/5K2 b - - 0 1,h8g8 d5d6,700,1,1,1,fork\n";

static void a_lost_game_leads_to_a_solved_drill(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--level", "10", "--position", FORK);
    pty_await("F1 Help");
    pty_send("Nc7\r");
    pty_await("Rxc7");
    pty_send(KEYS_F7);
    pty_await("Black wins: resignation");
    pty_send(KEYS_F6);
    pty_await("1. Nc7??  Blunder");
    pty_await("Accuracy");
    pty_await("This is the turning point");
    pty_await("Better: Ne7+");
    pty_send("s");
    pty_await("Saved to chess-");

    pty_send("d");
    pty_await("your mistake in game 1");
    pty_send("Nc7\r");
    pty_await("That is not it");
    pty_await("Press Enter to try again");
    pty_send("\r" KEYS_F4);
    pty_await("Hint 1 of 3: Look for a fork");
    pty_send("Ne7\r");
    pty_await("Ne7+ is right");
    pty_send("Nxc8\r");
    pty_await("Solved!");
    pty_await("It comes back in 10 minutes");
    pty_send("\r");
    pty_await("no more mistakes");
    pty_send("\r");
    pty_await("1. Nc7??  Blunder");

    pty_send("q");
    pty_await("F6 Review");
    pty_send("menu\r");
    pty_await("All your games");
    pty_send(KEYS_F3);
    pty_await("1 puzzle");
    pty_send("p");
    pty_await("Solved without help: 0 of 1");
}

static void an_imported_game_is_reviewed_from_the_library(void **state)
{
    (void)state;
    output_of(
        DAMOKU_FED("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n", "library", "import", "-"));
    PTY_DAMOKU("play");
    pty_click(LEFT_BUTTON, pty_await("All your games"));
    pty_click(LEFT_BUTTON, pty_await("F6 Review"));
    pty_await("After Nf6, Qxf7# is mate");
    pty_send(KEYS_END);
    pty_await("White wins: checkmate");
    pty_send("t");
    pty_await("3... Nf6??");
    pty_send("d");
    pty_await("your mistake in game 1");
    pty_send(KEYS_F7);
    pty_await("The solution:");
}

static void a_review_can_be_cancelled(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--moves",
               "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5");
    pty_await("F1 Help");
    pty_send("review\rqf4\r");
    pty_await("14. f4");
    pty_send("quit\r");
    assert_int_equal(pty_await_status(), 0);
}

static void the_plain_mode_reviews_annotates_and_drills(void **state)
{
    (void)state;
    const char *out = FRIENDS("Nc7\nRxc7\nresign\nreview\nannotate notes.pgn\ndrill 1\nundo\n"
                              "Ne7\nNxc8\nprogress\n",
                              "chess", "--position", FORK);
    assert_contains(out, "The turning point: 1. Nc7??");
    assert_contains(out, "1 drill from this game. To begin, type drill 1\n");
    assert_contains(out, "White to move. In the game you played Nc7: find a better move.\n");
    assert_contains(out, "Refused: undo is of no use here");
    assert_contains(out, "Nxc8 is right. Solved!\n");
    assert_contains(out, "It comes back in 1 day.\n");
    assert_contains(out, "of which 1 from your own games");

    struct buffer notes = {0};
    read_file("notes.pgn", &notes);
    assert_contains(buffer_text(&notes), "Nc7 $4");
    buffer_free(&notes);
    assert_contains(output_of(DAMOKU("drill", "--mistakes")), "comes back in 1 day");
    assert_contains(output_of(DAMOKU("drill", "progress", "--json")), "\"solved\":1");
}

static void the_coach_hints_names_threats_and_warns(void **state)
{
    (void)state;
    const char *out = FRIENDS("hint\nhint\nhint\n", "chess", "--position", FORK);
    assert_contains(out, "Hint 1 of 3: Look for a fork");
    assert_contains(out, "Hint 2 of 3: Move the knight on d5.\n");
    assert_contains(out, "Hint 3 of 3: Ne7+ forks");

    out =
        FRIENDS("threat\nwhy\nNf6\nwhy\nNf6\n", "chess", "--warn", "--moves", "e4 e5 Bc4 Nc6 Qh5");
    assert_contains(out, "White has a threat: Qxf7# is mate.\nRefused:");
    assert_contains(out, "Are you sure of Nf6?");
    assert_contains(out, "After Nf6, Qxf7# is mate.\nBlack: knight from g8 to f6");
    assert_int_equal(count_of(out, "Black: knight"), 1);
}

static void the_command_imports_and_drills(void **state)
{
    (void)state;
    const struct scratch_path path = scratch_write("puzzles.csv", lichess_file);
    const struct run run = DAMOKU("drill", "import", path.text);
    assert_run_fails(run, 1, "puzzles.csv:3: ");
    assert_contains(run.out, "1 puzzle added, 0 already in the library, 1 fault");

    /* A wrong answer counts at once. */
    const char *out = output_of(DAMOKU_FED("Nc7\n", "drill", "chess", "--theme", "promotion"));
    assert_contains(out, "Chess: a puzzle rated 600\n");
    assert_contains(out, "That is not it. After Nc7, Rxc7");
    assert_contains(output_of(DAMOKU("drill", "progress", "chess")), "0 of 1");

    assert_contains(output_of(DAMOKU_FED("solution\n", "drill", "gomoku")), "The solution: ");
    assert_contains(output_of(DAMOKU("drill", "tictactoe")), "There are no such puzzles yet");
    assert_run_fails(DAMOKU("drill", "--theme", "frok"), 2, "did you mean fork?");
    assert_run_fails(DAMOKU("drill", "99"), 1, "the library has no game 99");
}

static void a_named_players_mistakes_become_drills(void **state)
{
    (void)state;
    output_of(
        DAMOKU_FED("[White \"Ben\"]\n[Black \"Ana\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#",
                   "library", "import", "-"));
    assert_contains(output_of(DAMOKU("review", "1", "--nodes", "5000")),
                    "To drill the mistakes of one side: damoku review 1 --drill white");
    assert_contains(output_of(DAMOKU("drill", "1")), "Game 1 has no puzzles");
    assert_null(strstr(output_of(DAMOKU("review", "--player", "ben")), "drill"));
    assert_contains(output_of(DAMOKU("review", "--player", "ana")), "To begin: damoku drill 1");
}

static void keys_typed_ahead_wait_for_the_coach_in_order(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--warn", "--moves", "e4 e5 Bc4");
    pty_await("F1 Help");
    pty_send("Nc6\rthreat\rQh5\rNf6\rNf6\r" KEYS_F4 KEYS_F4);
    pty_await("Hint 2 of 3");
    assert_contains(exported_games(), "2. Bc4 Nc6 3. Qh5 Nf6 *");
}

static void an_attempt_goes_on_where_it_was_left(void **state)
{
    (void)state;
    DAMOKU("drill", "import", scratch_write("puzzles.csv", lichess_file).text);
    output_of(DAMOKU_FED("Nc7\nNe7\n", "drill", "chess", "--theme", "promotion"));
    const char *out = output_of(DAMOKU_FED("Nxc8\n", "drill", "chess", "--theme", "promotion"));
    assert_contains(out, "The last move was Black: king from g8 to f8");
    assert_contains(out, "It comes back in 10 minutes");
    assert_contains(output_of(DAMOKU("drill", "progress", "chess")), "without help: 0 of 1\n");
}

static void only_a_side_that_is_asked_for_replaces_the_learner(void **state)
{
    (void)state;
    output_of(
        DAMOKU_FED("[White \"Ben\"]\n[Black \"Ana\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#",
                   "library", "import", "-"));
    assert_contains(output_of(DAMOKU("review", "1", "--drill", "black")), "1 drill from");
    assert_contains(output_of(DAMOKU("review", "--player", "ben")), "1 drill from");
    output_of(DAMOKU("review", "1", "--drill", "white"));
    assert_contains(output_of(DAMOKU("drill", "1")), "Game 1 has no puzzles");
}

static void work_on_a_drill_outlasts_a_change_of_side_and_two_names_add_up(void **state)
{
    (void)state;
    output_of(DAMOKU_FED("[White \"Ana\"]\n[Black \"Ben\"]\n\n"
                         "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxe5+ Nxe5 0-1",
                         "library", "import", "-"));
    output_of(DAMOKU("review", "1", "--drill", "black"));
    output_of(DAMOKU_FED("Qxf7#\n", "drill", "1"));
    const char *solved = "Due now: 0. New: 100. Learnt: 0.\nSolved without help: 1 of 1\n";
    assert_contains(output_of(DAMOKU("drill", "progress", "chess")), solved);
    output_of(DAMOKU("review", "1", "--drill", "white"));
    assert_null(strstr(output_of(DAMOKU("drill", "progress", "chess")), "1 of 1"));
    output_of(DAMOKU("review", "1", "--drill", "black"));
    assert_contains(output_of(DAMOKU("drill", "progress", "chess")), solved);
    output_of(DAMOKU("review", "--player", "ana"));
    assert_contains(output_of(DAMOKU("drill", "progress", "chess")), "Mate missed");
    assert_contains(output_of(DAMOKU("drill", "progress", "chess")), "Mate allowed");
}

static void a_review_that_cannot_be_stored_fails_the_command_but_is_shown_in_play(void **state)
{
    (void)state;
    struct store *store = NULL;
    struct fault fault;
    FRIENDS("e4\n", "chess");
    assert_ok(store_open(&store, NULL, &fault), &fault);
    assert_ok(database_run(store,
                           "CREATE TRIGGER refuse BEFORE INSERT ON reviews "
                           "BEGIN SELECT RAISE(ABORT, 'no room'); END",
                           &fault),
              &fault);
    store_close(store);
    assert_run_fails(DAMOKU("review", "1"), 1, "no room");
    const struct run run = DAMOKU_FED("review 1\n", "play");
    assert_contains(output_of(run), "Winning chances");
    assert_contains(run.err, "The review cannot be kept: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AFRESH(a_lost_game_leads_to_a_solved_drill),
        AFRESH(an_imported_game_is_reviewed_from_the_library),
        AFRESH(a_review_can_be_cancelled),
        AFRESH(the_plain_mode_reviews_annotates_and_drills),
        AFRESH(the_coach_hints_names_threats_and_warns),
        AFRESH(the_command_imports_and_drills),
        AFRESH(a_named_players_mistakes_become_drills),
        AFRESH(keys_typed_ahead_wait_for_the_coach_in_order),
        AFRESH(an_attempt_goes_on_where_it_was_left),
        AFRESH(only_a_side_that_is_asked_for_replaces_the_learner),
        AFRESH(work_on_a_drill_outlasts_a_change_of_side_and_two_names_add_up),
        AFRESH(a_review_that_cannot_be_stored_fails_the_command_but_is_shown_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
