/* The plain mode, through pipes and at a terminal. */
#include <stdio.h>

#include "games/catalogue.h"
#include "helpers.h"

static int count_results(const char *text)
{
    return count_of(text, "White wins") + count_of(text, "Black wins") + count_of(text, "Draw");
}

static void a_game_is_told_in_words_and_ends_once(void **state)
{
    (void)state;
    const char *out = FRIENDS("f3\ne5\ne9\ng4\nQh4\na3\nhint\nboard\nresign\ndraw\n", "chess");
    assert_contains(out, "White: pawn from f2 to f3 (f3)\n");
    assert_contains(out, "(Qh4#)\nBlack wins: checkmate\nRefused: the game is over");
    assert_int_equal(count_results(out), 1);
}

static void only_a_result_reads_like_one(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        const char *out = FRIENDS("help\nrules\ndraw\ndecline\nscore\n", catalogue_game(i)->name);
        if (count_results(out) > 0) {
            fail_because("this reads like a result:\n%s", out);
        }
    }
}

static void questions_are_answered(void **state)
{
    (void)state;
    const char *out =
        FRIENDS("moves e2\nwhere knights\nwhere black queen\nwhere e4\ne4\nd5\nexd5\nlast\nscore\n"
                "history\nposition\nclock\nflip\nhlep\nmoves z9\nwhere cats\n",
                "chess", "--clock", "90");
    assert_contains(out, "2 legal moves: e3, e4\n");
    assert_contains(out, "White's knights: b1, g1\nBlack's knights: b8, g8\n");
    assert_contains(out, "g8\nBlack's queen: d8\ne4 is empty\n");
    assert_int_equal(count_of(out, "(exd5)\n"), 2);
    assert_contains(out, "White has taken 1 piece and Black 0 pieces");
    assert_contains(out, "1. e4 d5 2. exd5\nrnbqkbnr/ppp1pppp/8/3P4/");
    assert_contains(out, "Time left: White 1:");
    assert_contains(out, "h g f e d c b a");
    assert_contains(out, "did you mean help?");
    assert_int_equal(count_of(out, "Refused"), 3);
}

static void a_promotion_asks_which_piece(void **state)
{
    (void)state;
    const char *out = FRIENDS("b7b8k\nb7b8\nq\nundo\nb8\nknight\n", "chess", "--position",
                              "7k/1P6/8/8/8/8/8/K7 w - - 0 1");
    assert_int_equal(count_of(out, "Refused"), 1);
    assert_int_equal(count_of(out, "Which piece?"), 2);
    assert_contains(out, "(b8=Q+)");
    assert_contains(out, "(b8=N)\nDraw");
}

static void draws_are_offered_declined_and_claimed(void **state)
{
    (void)state;
    assert_contains(FRIENDS("draw\ndecline\naccept\ndraw\naccept\n", "chess"),
                    "no draw has been offered to you\nWhite offers a draw: type accept or "
                    "decline\nDraw: ");
    assert_contains(FRIENDS("Ng8\ndraw\n", "chess", "--moves", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"),
                    "type draw\nDraw: ");
    assert_contains(output_of(DAMOKU_FED("draw\n", "chess")), "is declined");
    assert_contains(output_of(DAMOKU_FED("draw\n", "chess", "--side", "white", "--position",
                                         "7k/8/8/8/8/8/PPPP4/KQ6 b - - 0 1")),
                    "You offer a draw\nDraw: ");
}

static void the_computer_replies_before_the_next_line(void **state)
{
    (void)state;
    const char *out = output_of(DAMOKU_FED("a1\na2\na3\nb1\nb2\nb3\nc1\nc2\nc3\nrematch\n",
                                           "tictactoe", "--level", "12", "--seed", "1"));
    assert_null(strstr(out, "computer's turn"));
    assert_int_equal(count_results(out), 1);
    assert_contains(out, "White wins");
    assert_contains(out, "You play White against Damoku level 12\nBlack: cross on");
    assert_contains(output_of(DAMOKU_FED("e4\nundo\nlast\n", "chess", "--engine", "random")),
                    "No move has been played");
}

static void a_strong_computer_resigns_a_hopeless_game(void **state)
{
    (void)state;
    assert_contains(
        output_of(DAMOKU_FED("a3\nb3\nc3\nd3\ne3\nf3\n", "chess", "--level", "6", "--seed", "1",
                             "--position", "rnb1k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1")),
        "White wins: resignation");
}

static void hints_give_reasons_or_odds(void **state)
{
    (void)state;
    assert_contains(FRIENDS("hint 3\n", "chess", "--moves", "f3 e5 g4"), "Qh4#");
    assert_contains(FRIENDS("hint\n", "minesweeper", "--position", "##/#1 1"),
                    "Risk 33.3%: a2, b2, a1\n");
}

static void no_command_hides_a_move_in_words(void **state)
{
    (void)state;
    const char *out = FRIENDS("open c3\nflag a1\nunflag a1\nf a1\n", "minesweeper", "--seed", "1");
    assert_contains(out, "You: open c3 (c3)\n");
    assert_int_equal(count_of(out, "You: flag"), 3);
}

static void untidy_input_is_survived(void **state)
{
    (void)state;
    struct buffer input = {0};
    buffer_printf(&input, "\xEF\xBB\xBF e4\r\n\n\xFF\033[2J\ne5%100000s\n  e6", "x");
    const char *out = FRIENDS(buffer_text(&input), "chess");
    buffer_free(&input);
    assert_int_equal(count_of(out, "Refused"), 2);
    assert_null(strpbrk(out, "\033\xFF"));
    assert_contains(out, "Black: pawn from e7 to e6 (e6)\nThe game is saved");
}

static void a_byte_order_mark_does_not_hide_a_long_line(void **state)
{
    (void)state;
    struct buffer input = {0};
    buffer_printf(&input, "\xEF\xBB\xBF e4%5000s\n", "x");
    const char *out = FRIENDS(buffer_text(&input), "chess");
    buffer_free(&input);
    assert_contains(out, "Refused: the line is longer than");
}

static void with_no_game_it_asks_for_one(void **state)
{
    (void)state;
    const char *out = FRIENDS("chss\ngomoku size=5\ne5\nmenu\nquit\nchess\n", "--plain");
    assert_int_equal(count_of(out, "Which game?"), 2);
    assert_contains(out, "did you mean chess?");
    assert_contains(out, " a b c d e\n");
    assert_null(strstr(out, "Chess: type"));
}

static void an_engine_that_cannot_start_leads_back_to_the_menu(void **state)
{
    (void)state;
    const char *out = output_of(DAMOKU_FED("chess\n", "--engine", "uci:/no/such/engine"));
    assert_contains(out, "Refused: ");
    assert_int_equal(count_of(out, "Which game?"), 2);
}

static void an_engine_that_dies_forfeits_and_an_undo_revives_it(void **state)
{
    (void)state;
    const struct scratch_path script =
        scratch_write("one_move.sh", "while read -r command rest; do case $command in\n"
                                     "uci) echo 'id name Mayfly'; echo uciok ;;\n"
                                     "isready) echo readyok ;;\n"
                                     "go) [ -z \"$moved\" ] || exit 1\n"
                                     "    case $line in *d2d4) echo 'bestmove d7d5' ;;\n"
                                     "    *) echo 'bestmove e7e5' ;; esac; moved=yes ;;\n"
                                     "position) line=$rest ;;\n"
                                     "quit) exit ;;\n"
                                     "esac; done\n");
    char engine[sizeof script.text + 16];
    snprintf(engine, sizeof engine, "uci:sh %s", script.text);
    const struct run run = DAMOKU_FED("e4\nNf3\nundo\nd4\n", "chess", "--engine", engine);
    assert_contains(output_of(run), "(Nf3)\nWhite wins: ");
    assert_contains(run.err, "Mayfly has failed: ");
    assert_contains(run.out, "(d5)\n");
}

static void wrong_calls_are_refused(void **state)
{
    (void)state;
    assert_run_fails(DAMOKU("chess", "--level", "13"), 2, "level");
    assert_run_fails(DAMOKU("chess", "--side", "red"), 2, "white, black or random");
    assert_run_fails(DAMOKU("chess", "--engine", "nobody"), 2, "not a player");
    assert_run_fails(DAMOKU("play", "--size", "9"), 2, "needs the name of a game");
    assert_run_fails(DAMOKU("play", "--resume", "--level", "2"), 2, "cannot go with --resume");
    assert_run_fails(DAMOKU("play", "--resume", "1x"), 2, "not the number of a game");
    assert_run_fails(DAMOKU("chess", "--pick", "2"), 2, "needs --load");
    assert_run_fails(DAMOKU("chess", "--moves", "e5"), 1, "e5");
}

static void a_terminal_gets_completion_and_history(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--plain", "--two-players");
    pty_await("> ");
    pty_send("whe\t kn\t\r");
    pty_await("White's knights: b1, g1");
    pty_send("N\t");
    pty_await("Na3 Nc3 Nf3 Nh3");
    pty_send("f\t\r");
    pty_await("(Nf3)");
    pty_send("\033[A\033[A\r");
    pty_await("White's knights: f3, b1");
    pty_send("resign\r");
    pty_await("White wins: resignation");
    pty_send("\004");
    assert_int_equal(pty_await_status(), 0);
    assert_true(pty_is_restored());
}

static void a_flag_falls_while_a_line_is_typed(void **state)
{
    (void)state;
    PTY_DAMOKU_WITH((struct pty_options){.term = "dumb"}, "chess", "--two-players", "--clock",
                    "0.005");
    pty_await("> ");
    pty_send("e4\rqu");
    pty_await("White wins");
    pty_send("it\r");
    assert_int_equal(pty_await_status(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_is_told_in_words_and_ends_once),
        cmocka_unit_test(only_a_result_reads_like_one),
        cmocka_unit_test(questions_are_answered),
        cmocka_unit_test(a_promotion_asks_which_piece),
        cmocka_unit_test(draws_are_offered_declined_and_claimed),
        cmocka_unit_test(the_computer_replies_before_the_next_line),
        cmocka_unit_test(a_strong_computer_resigns_a_hopeless_game),
        cmocka_unit_test(hints_give_reasons_or_odds),
        cmocka_unit_test(no_command_hides_a_move_in_words),
        cmocka_unit_test(untidy_input_is_survived),
        cmocka_unit_test(a_byte_order_mark_does_not_hide_a_long_line),
        cmocka_unit_test(with_no_game_it_asks_for_one),
        cmocka_unit_test(an_engine_that_cannot_start_leads_back_to_the_menu),
        cmocka_unit_test(an_engine_that_dies_forfeits_and_an_undo_revives_it),
        cmocka_unit_test(wrong_calls_are_refused),
        cmocka_unit_test(a_terminal_gets_completion_and_history),
        cmocka_unit_test(a_flag_falls_while_a_line_is_typed),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
