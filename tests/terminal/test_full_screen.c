/* Games on the full screen, by keys, by typing and by mouse. */
#include "base/random.h"
#include "games/catalogue.h"
#include "helpers.h"

#define PROMOTION "7k/1P6/8/8/8/8/8/K7 w - - 0 1"

/* Finds a cell by the coordinates around the board, as a person would. */
static struct place cell(const char *name)
{
    const char row_name[] = {name[1], '\0'};
    const char column_name[] = {' ', name[0], ' ', '\0'};
    const struct place first_column = pty_await(" a  ");
    struct place found = {0};
    struct span rows = span_of(pty_screen());
    for (int y = 0; y <= first_column.y; y++) {
        struct span row = span_take_until(&rows, '\n');
        found.x = (int)span_find(row, column_name) + 1;
        found.y = span_is(span_take_word(&row), row_name) ? y : found.y;
    }
    return found;
}

static void click(const char *name)
{
    pty_click(LEFT_BUTTON, cell(name));
}

static void quit_cleanly(void)
{
    pty_send("quit\r");
    assert_int_equal(pty_await_status(), 0);
    assert_true(pty_is_restored());
}

static void the_menu_leads_to_a_game_with_its_options(void **state)
{
    (void)state;
    PTY_DAMOKU("play");
    pty_await("Minesweeper");
    pty_click(LEFT_BUTTON, pty_await("Renju"));
    pty_await("3: Learner");
    pty_send(KEYS_DOWN KEYS_LEFT KEYS_DOWN KEYS_DOWN KEYS_RIGHT KEYS_DOWN "19?");
    pty_await("two open threes");
    pty_send("q");
    pty_await("2: Beginner");
    pty_send("\r");
    pty_await("Damoku level 2");
    pty_await("p q r s");
    pty_await("1:00");
    pty_send("j10\r");
    pty_await("White: stone on");
    pty_send("menu\r");
    pty_await("choose a game");
    pty_send("q");
    assert_int_equal(pty_await_status(), 0);
}

static void typed_moves_reach_mate_and_can_be_undone(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players");
    pty_await("White to move");
    pty_send("f3\re5\rg5\177"
             "4\rQh4\r");
    pty_await("Black wins: checkmate");
    pty_await("! ♚ !");
    pty_send(KEYS_F2);
    pty_await("Black to move");
    pty_send("redo\r");
    pty_await("Qh4#");
    quit_cleanly();
}

static void the_mouse_clicks_drags_and_learns_why_not(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players");
    click("e7");
    pty_await("e7");
    click("f2");
    pty_await("< ♟ >");
    click("f3");
    pty_await("1. f3");
    pty_drag(LEFT_BUTTON, cell("e7"), cell("e5"));
    pty_await("Black: pawn from e7 to e5 ");
    pty_await("( ♟ )");
    click("g1");
    click("g2");
    click("g4");
    pty_drag(LEFT_BUTTON, cell("d8"), cell("h4"));
    pty_await("Black wins: checkmate");
    pty_click(LEFT_BUTTON, pty_await("Rematch"));
    pty_await("White to move");
}

static void the_arrow_keys_play_to_a_winning_line(void **state)
{
    (void)state;
    PTY_DAMOKU("gomoku", "--two-players");
    pty_await("Black to move");
    pty_send("\r");
    for (int i = 0; i < 4; i++) {
        pty_send("\r" KEYS_UP " " KEYS_DOWN KEYS_RIGHT);
    }
    pty_send("\r");
    pty_await("Black wins");
    pty_await("*●*●*●*●");
}

static void choices_are_buttons_and_keys(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--position", PROMOTION);
    pty_drag(LEFT_BUTTON, cell("b7"), cell("b8"));
    pty_click(LEFT_BUTTON, pty_await("Rook"));
    pty_await("b8=R+");
    pty_send("undo\rb7b8\r" KEYS_LEFT "\r");
    pty_await("b8=N");

    PTY_DAMOKU("gomoku", "--two-players", "--opening", "swap2", "--moves", "h8 h9 i9");
    pty_click(LEFT_BUTTON, pty_await("Swap colours"));
    pty_await("2. i9");
    pty_send("j10\r");
    pty_await("stone on j10");
    assert_int_equal(count_of(pty_screen(), " 2. "), 1);
}

static void a_long_capture_needs_only_its_ends(void **state)
{
    (void)state;
    PTY_DAMOKU("russian", "--two-players", "--position", "W:Wa1:Bb2,d4");
    click("a1");
    click("e5");
    pty_await("White wins");
}

static void the_right_button_flags_and_hints_clear_a_minefield(void **state)
{
    (void)state;
    PTY_DAMOKU("minesweeper", "--position", "1#1/111/#.. 1 layout=400");
    pty_click(RIGHT_BUTTON, cell("b3"));
    pty_await("Mines left: 0");
    pty_send(KEYS_F4);
    pty_await("Hint: a1");
    pty_send("\r");
    pty_await("You win");
}

static void it_answers_while_the_computer_thinks(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--level", "12", "--movetime", "600000", "--side", "black");
    pty_await("Thinking");
    pty_send("e5\r");
    pty_await("the computer's turn");
    pty_send(KEYS_F1);
    pty_await("Take back your last move");
    pty_send("qresign\r");
    pty_await("White wins: resignation");
    pty_send("rematch\re4\r");
    pty_await("Thinking");
    quit_cleanly();
}

static void a_flag_falls_unattended(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--clock", "0.005");
    pty_await("White to move");
    pty_send("e4\r");
    pty_await("White wins");
    pty_await("0:00.0");
}

static void it_follows_the_size_of_the_window(void **state)
{
    (void)state;
    static const int sizes[][2] = {{200, 60}, {1, 1}, {31, 10}, {45, 30}, {120, 12}, {28, 8}};
    PTY_DAMOKU("chess", "--two-players", "--moves", "e4");
    pty_await("Black to move");
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(sizes[i][0], sizes[i][1]);
        pty_await(sizes[i][0] < 30 ? "T" : "F1 Help");
    }
    pty_await("too small");
    pty_resize(160, 50);
    pty_await("Black to move");
    pty_await_gone("♟");
    pty_resize(80, 24);
    pty_await("♟");
    quit_cleanly();
}

static void the_list_of_moves_scrolls(void **state)
{
    (void)state;
    PTY_DAMOKU(
        "chess", "--two-players", "--moves",
        "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5 e4 e5 f4 f5");
    pty_await("14. f4");
    assert_null(strstr(pty_screen(), " 1. a3"));
    pty_send(KEYS_PAGE_UP);
    pty_await(" 1. a3");
    pty_send("g4\r");
    pty_await("15. g4");
}

static void an_engine_that_cannot_start_leads_back_to_the_menu(void **state)
{
    (void)state;
    PTY_DAMOKU("play", "--engine", "uci:/no/such/engine");
    pty_click(LEFT_BUTTON, pty_await("Chess960"));
    pty_await("Start the game");
    pty_send("\r");
    pty_await("The game cannot be played");
    pty_send("\r");
    pty_await("choose a game");
}

static void assert_board_is_whole(void)
{
    pty_await("F1 Help");
    assert_null(strstr(pty_screen(), "▼"));
    assert_null(strstr(pty_screen(), "▶"));
}

static void every_game_fits_80_by_24(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        PTY_DAMOKU(catalogue_game(i)->name, "--two-players");
        assert_board_is_whole();
    }
    PTY_DAMOKU("gomoku", "--size", "22");
    assert_board_is_whole();
    PTY_DAMOKU("minesweeper", "--difficulty", "expert");
    assert_board_is_whole();
}

static void a_minefield_that_cannot_fit_scrolls(void **state)
{
    (void)state;
    PTY_DAMOKU("minesweeper", "--width", "40", "--height", "30");
    pty_await("▼");
    for (int row = 0; row < 15; row++) {
        pty_send(KEYS_DOWN);
    }
    pty_await_gone("▼");
    pty_send("\r");
    pty_await("open u1");
}

static void modest_terminals_get_what_they_can_show(void **state)
{
    (void)state;
    static const struct {
        struct pty_options options;
        const char *piece;
        const char *never_written;
    } cases[] = {
        {{.setting = "LC_ALL=C"}, "< P >", "\xE2"},
        {{.setting = "NO_COLOR=1"}, "< P >", "8;5;"},
        {{.term = "vt100"}, "< P >", "\xE2"},
        {{.term = "xterm"}, "< ♟ >", "8;5;"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        PTY_DAMOKU_WITH(cases[i].options, "chess", "--two-players");
        pty_await("White to move");
        pty_send(KEYS_DOWN KEYS_DOWN "\r" KEYS_UP);
        pty_await(cases[i].piece);
        assert_null(strstr(pty_output(), cases[i].never_written));
        quit_cleanly();
    }
}

static void fumble(struct random *random, int columns, int rows)
{
    static const char *const keys[] = {KEYS_UP,  KEYS_DOWN, KEYS_LEFT,    KEYS_RIGHT, KEYS_F2,
                                       KEYS_F4,  "\r",      "\r",         "\t",       "!",
                                       "é\177",  "\xFF",    "\033[99;9z", "flip\r",   "odds\r",
                                       "draw\r", "redo\r",  "rematch\r"};
    const struct place from = {random_below(random, columns), random_below(random, rows - 1)};
    const struct place to = {random_below(random, columns), random_below(random, rows - 1)};
    pty_drag(random_below(random, 4) == 0 ? RIGHT_BUTTON : LEFT_BUTTON, from, to);
    pty_send(keys[random_below(random, COUNT_OF(keys))]);
}

static void random_input_at_random_sizes_does_no_harm(void **state)
{
    (void)state;
    static const char *const games[] = {"chess", "canadian", "renju", "tictactoe", "minesweeper"};
    enum { SIZES = 3, FUMBLES = 12 };
    struct random random = {1};
    for (int i = 0; i < COUNT_OF(games); i++) {
        PTY_DAMOKU(games[i], "--seed", "1");
        for (int size = 0; size < SIZES; size++) {
            const int columns = 30 + random_below(&random, 100);
            const int rows = 10 + random_below(&random, 30);
            pty_await("F1 Help");
            pty_resize(columns, rows);
            for (int j = 0; j < FUMBLES; j++) {
                fumble(&random, columns, rows);
            }
            pty_send(KEYS_F1);
            pty_await("Esc Back");
            pty_send("q");
        }
        quit_cleanly();
    }
}

static void a_clock_from_the_command_line_turns_to_its_neighbours(void **state)
{
    (void)state;
    PTY_DAMOKU("play", "--two-players", "--clock", "0+3");
    pty_click(LEFT_BUTTON, pty_await("Chess960"));
    pty_await("0:00 + 3 s");
    pty_send("\t" KEYS_LEFT);
    pty_await("None");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_leads_to_a_game_with_its_options),
        cmocka_unit_test(typed_moves_reach_mate_and_can_be_undone),
        cmocka_unit_test(the_mouse_clicks_drags_and_learns_why_not),
        cmocka_unit_test(the_arrow_keys_play_to_a_winning_line),
        cmocka_unit_test(choices_are_buttons_and_keys),
        cmocka_unit_test(a_long_capture_needs_only_its_ends),
        cmocka_unit_test(the_right_button_flags_and_hints_clear_a_minefield),
        cmocka_unit_test(it_answers_while_the_computer_thinks),
        cmocka_unit_test(a_flag_falls_unattended),
        cmocka_unit_test(it_follows_the_size_of_the_window),
        cmocka_unit_test(the_list_of_moves_scrolls),
        cmocka_unit_test(an_engine_that_cannot_start_leads_back_to_the_menu),
        cmocka_unit_test(every_game_fits_80_by_24),
        cmocka_unit_test(a_minefield_that_cannot_fit_scrolls),
        cmocka_unit_test(modest_terminals_get_what_they_can_show),
        cmocka_unit_test(random_input_at_random_sizes_does_no_harm),
        AFRESH(a_clock_from_the_command_line_turns_to_its_neighbours),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
