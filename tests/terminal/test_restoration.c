/* However the program ends or stops, in either mode, the terminal is as it was. */
#include <signal.h>

#include "support/pty.h"
#include "support/testing.h"

enum { BY_SIGNAL = 128 };

static void start(bool plain)
{
    PTY_DAMOKU("chess", "--level", "12", "--movetime", "600000", plain ? "--plain" : NULL);
    pty_await("White to move");
    pty_await("> ");
    assert_false(pty_is_restored());
}

static void signals_end_it_as_they_would_any_program(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};
    for (int i = 0; i < 2 * COUNT_OF(signals); i++) {
        start(i % 2 == 1);
        pty_signal(signals[i / 2]);
        assert_int_equal(pty_await_status(), BY_SIGNAL + signals[i / 2]);
        assert_true(pty_is_restored());
    }
}

static void control_c_does_not_wait_for_the_computer(void **state)
{
    (void)state;
    for (int plain = 0; plain <= 1; plain++) {
        start(plain);
        pty_send("e4\r");
        pty_await("from e2 to e4");
        pty_send("\003");
        assert_int_equal(pty_await_status(), BY_SIGNAL + SIGINT);
        assert_true(pty_is_restored());
    }
}

static void a_crash_restores_it(void **state)
{
    (void)state;
    start(false);
    pty_signal(SIGSEGV);
    assert_int_not_equal(pty_await_status(), 0);
    assert_true(pty_is_restored());
}

static void control_z_hands_it_back_until_the_game_goes_on(void **state)
{
    (void)state;
    for (int plain = 0; plain <= 1; plain++) {
        start(plain);
        pty_send("res");
        pty_await("> res");
        pty_send("\032");
        assert_int_equal(pty_await_status(), BY_SIGNAL + SIGTSTP);
        assert_true(pty_is_restored());
        pty_signal(SIGCONT);
        pty_await("> res");
        pty_send("ign\r");
        pty_await("Black wins");
        pty_send("quit\r");
        assert_int_equal(pty_await_status(), 0);
        assert_true(pty_is_restored());
    }
}

static void it_ends_when_the_terminal_goes_away(void **state)
{
    (void)state;
    for (int plain = 0; plain <= 1; plain++) {
        start(plain);
        pty_hang_up();
        assert_in_range(pty_await_status(), 0, 1);
    }
}

static void an_error_is_told_on_the_restored_screen(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--engine", "levle:3");
    assert_int_equal(pty_await_status(), 2);
    assert_true(pty_is_restored());
    pty_await("did you mean level?");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(signals_end_it_as_they_would_any_program),
        cmocka_unit_test(control_c_does_not_wait_for_the_computer),
        cmocka_unit_test(a_crash_restores_it),
        cmocka_unit_test(control_z_hands_it_back_until_the_game_goes_on),
        cmocka_unit_test(it_ends_when_the_terminal_goes_away),
        cmocka_unit_test(an_error_is_told_on_the_restored_screen),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
