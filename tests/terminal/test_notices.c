/* What the board does not show, in both modes: a draw that a move would bring, and a swap. */
#include <stdlib.h>

#include "helpers.h"

/* Any king move is the hundredth without a capture, and White would mate after Kh8. */
#define LAST_OF_FIFTY "6k1/5pp1/7p/8/8/3Q4/5PPP/6K1 b - - 99 80"

/* Black's two stones are far better placed, so the computer takes them. */
#define SWAP2 "gomoku", "--opening", "swap2", "--level", "6", "--seed", "1"
#define LOPSIDED_START "h8\na1\nh9\n"
#define SWAPPED "Your opponent has swapped colours: you now play White\n"

static void a_draw_is_claimed_with_the_move_that_brings_it(void **state)
{
    (void)state;
    const char *out =
        output_of(DAMOKU_FED("draw Kh1\ndraw Kh8\n", "chess", "--position", LAST_OF_FIFTY));
    assert_int_equal(count_of(out, "Refused: "), 1);
    assert_contains(out, "(Kh8)\nDraw: ");
    assert_contains(exported_games(), "Kh8 1/2-1/2");
}

static void a_move_that_brings_no_draw_is_played_with_an_offer(void **state)
{
    (void)state;
    assert_contains(output_of(DAMOKU_FED("draw e4\n", "chess")),
                    "(e4)\nYou offer a draw\nThe offer of a draw is declined\nBlack: ");
    assert_contains(FRIENDS("draw e4\naccept\n", "chess"), "type accept or decline\nDraw: ");
}

static void a_bare_draw_says_that_the_next_move_can_bring_it(void **state)
{
    (void)state;
    const char *out = output_of(DAMOKU_FED("draw\nKh8\n", "chess", "--position", LAST_OF_FIFTY));
    assert_int_equal(count_of(out, "You get the draw with your next move"), 1);
    assert_contains(out, "(Kh8)\nDraw: ");

    PTY_DAMOKU("chess", "--position", LAST_OF_FIFTY);
    pty_await("F6 Draw");
    pty_send(KEYS_F6);
    pty_await("You get the draw");
    pty_send("draw Kf\t\r");
    pty_await("Draw: ");
}

static void the_computers_swap_is_told(void **state)
{
    (void)state;
    assert_int_equal(count_of(output_of(DAMOKU_FED(LOPSIDED_START, SWAP2)), SWAPPED), 1);

    PTY_DAMOKU(SWAP2);
    pty_await("F1 Help");
    pty_send("h8\ra1\rh9\r");
    pty_await("swapped");

    setenv("DAMOKU_HOME", scratch_write("no-folder", "").text, 1);
    assert_contains(output_of(DAMOKU_FED(LOPSIDED_START, SWAP2)), SWAPPED);
}

static void a_finished_minefield_has_no_undo(void **state)
{
    (void)state;
    const char *out = output_of(DAMOKU_FED("c3\nresign\nundo\nc4\n", "minesweeper", "--seed", "1"));
    assert_contains(out, "Refused: the mines are no longer a secret");
    assert_contains(out, "Refused: the game is over: type new, menu or quit\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AFRESH(a_draw_is_claimed_with_the_move_that_brings_it),
        AFRESH(a_move_that_brings_no_draw_is_played_with_an_offer),
        AFRESH(a_bare_draw_says_that_the_next_move_can_bring_it),
        AFRESH(the_computers_swap_is_told),
        AFRESH(a_finished_minefield_has_no_undo),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
