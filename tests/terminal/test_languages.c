/* The full screen and the plain mode in other languages than English. */
#include "helpers.h"

static void the_menu_remembers_a_language_unless_one_is_given(void **state)
{
    (void)state;
    PTY_DAMOKU("play");
    pty_await("Damoku: choose a game");
    pty_send(KEYS_F2);
    pty_click(LEFT_BUTTON, pty_await("Deutsch"));
    pty_await("Damoku: Wähle ein Spiel");

    PTY_DAMOKU("play");
    pty_await("Internationale Dame");
    PTY_DAMOKU("play", "--lang", "pt");
    pty_await("Damoku: escolha um jogo");
}

static void a_game_in_german_takes_and_shows_its_letters(void **state)
{
    (void)state;
    PTY_DAMOKU("chess", "--two-players", "--lang", "de");
    pty_await("Weiß am Zug");
    pty_send("Sf3\re5\rLc4\r");
    pty_await("Läufer auf f1");
    pty_await("1. Sf3");
    assert_contains(exported_games(), "1. Nf3 e5");

    pty_send("resign\r");
    pty_await("Schwarz gewinnt: Aufgabe");
    PTY_DAMOKU("play", "--lang", "de");
    pty_click(LEFT_BUTTON, pty_await("Alle deine Partien"));
    pty_await("Schwarz gewann");
}

static void the_way_out_stays_in_the_bar_of_keys(void **state)
{
    (void)state;
    static const char *const ways_out[][2] = {
        {"es", "Esc Menú"}, {"de", "Esc Menü"}, {"pt", "Esc Menu"}, {"zh", "Esc 菜单"}};
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        PTY_DAMOKU("chess", "--lang", ways_out[i][0]);
        pty_await(ways_out[i][1]);
    }
}

static void chinese_needs_no_generated_locale(void **state)
{
    (void)state;
    PTY_DAMOKU_WITH((struct pty_options){.setting = "LC_ALL=zh_CN.UTF-8"}, "renju");
    pty_await("连珠");
    pty_send("rules\r");
    pty_await("黑方先行");
}

static void the_plain_mode_knows_pieces_by_their_own_names(void **state)
{
    (void)state;
    const char *out = FRIENDS("where cavalos\nb8\ntorre\nhistory\n", "chess", "--lang", "pt",
                              "--position", "7k/1P6/8/8/8/8/8/KN6 w - - 0 1");
    assert_contains(out, "Cavalo das brancas: b1");
    assert_contains(out, "1. b8=T+");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AFRESH(the_menu_remembers_a_language_unless_one_is_given),
        AFRESH(a_game_in_german_takes_and_shows_its_letters),
        AFRESH(the_way_out_stays_in_the_bar_of_keys),
        AFRESH(chinese_needs_no_generated_locale),
        AFRESH(the_plain_mode_knows_pieces_by_their_own_names),
    };
    return cmocka_run_group_tests(tests, NULL, pty_stop);
}
