/* The choice of a language, piece letters, and what stays standard in every language. */
#include "support/program.h"
#include "support/testing.h"

/* White's king and rook can both reach d1, and a pawn is about to promote. */
#define KING_OR_ROOK "8/1P6/8/7k/8/8/8/R3K3 w - - 0 1"

/* A pawn on the b-file, a knight and a bishop can all take on c3. */
#define THREE_TAKERS "4k3/8/8/8/8/2p5/1P6/1N2B1K1 w - - 0 1"

/* What `damoku show` prints under these two settings of the environment. */
static const char *shown_with(const char *first, const char *second)
{
    const char *const arguments[] = {"/usr/bin/env", "-u",    "LC_ALL", "-u",
                                     "LC_MESSAGES",  first,   second,   (PROGRAM_PATH),
                                     "show",         "chess", NULL};
    return output_of(run_program(arguments, NULL));
}

static void the_environment_chooses_and_the_flag_overrides(void **state)
{
    (void)state;
    assert_contains(shown_with("LANG=de_AT.UTF-8", "LANGUAGE="), "Weiß am Zug");
    assert_contains(shown_with("LANG=de_DE.UTF-8", "LC_MESSAGES=pt_PT"), "Jogam as brancas");
    assert_contains(shown_with("LANG=de_DE.UTF-8", "LANGUAGE=fi:zh_CN"), "轮到白方");
    assert_contains(shown_with("LANG=fi_FI.UTF-8", "LANGUAGE="), "White to move");
    assert_contains(shown_with("LC_ALL=C", "LANGUAGE=es"), "White to move");

    const char *const overridden[] = {
        "/usr/bin/env", "LC_ALL=de_DE", (PROGRAM_PATH), "show", "chess", "--lang=es", NULL};
    assert_contains(output_of(run_program(overridden, NULL)), "Juegan las blancas");
    assert_run_fails(DAMOKU("--lang", "de", "show", "--nonsense"), 2, "es gibt keine Option");
    assert_run_fails(DAMOKU("games", "--lang", "fi"), 2, "en, de, es, pt-BR, zh-CN");
}

static void typed_letters_are_the_language_s_own_first(void **state)
{
    (void)state;
    static const struct {
        const char *language;
        const char *position;
        const char *move;
        const char *after; /* a part of the FEN */
    } cases[] = {
        {"en", KING_OR_ROOK, "Rd1", "/3RK3 b"},     {"zh", KING_OR_ROOK, "Rd1", "/3RK3 b"},
        {"es", KING_OR_ROOK, "Rd1", "/R2K4 b"},     {"pt", KING_OR_ROOK, "Rd1", "/R2K4 b"},
        {"es", KING_OR_ROOK, "rd1", "/R2K4 b"},     {"es", KING_OR_ROOK, "Td1", "/3RK3 b"},
        {"es", KING_OR_ROOK, "Kd1", "/R2K4 b"},     {"de", KING_OR_ROOK, "Td1", "/3RK3 b"},
        {"de", KING_OR_ROOK, "Rd1", "/3RK3 b"},     {"es", KING_OR_ROOK, "b8=D", "1Q6/"},
        {"es", KING_OR_ROOK, "b8=A", "1B6/"},       {"pt", KING_OR_ROOK, "b8=C", "1N6/"},
        {"de", KING_OR_ROOK, "b8S", "1N6/"},        {"es", KING_OR_ROOK, "b7b8r", "1R6/"},
        {"de", THREE_TAKERS, "Lxc3", "/2B5/1P6/"},  {"de", THREE_TAKERS, "bxc3", "/2P5/8/"},
        {"de", THREE_TAKERS, "Bxc3", "/2B5/1P6/"},  {"pt", THREE_TAKERS, "Bxc3", "/2B5/1P6/"},
        {"pt", THREE_TAKERS, "bxc3", "/2P5/8/"},    {"es", THREE_TAKERS, "Cxc3", "/2N5/1P6/"},
        {"es", KING_OR_ROOK, "Rd1 Kg5", "/3RK3 w"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(
            output_of(DAMOKU("show", "chess", "--json", "--lang", cases[i].language, "--position",
                             cases[i].position, "--moves", cases[i].move)),
            cases[i].after);
    }
}

static void moves_are_shown_with_the_language_s_letters(void **state)
{
    (void)state;
    const char *out =
        output_of(DAMOKU("show", "chess", "--lang", "es", "--position", KING_OR_ROOK));
    assert_contains(out, "Rd1");
    assert_contains(out, "Td1");
    assert_contains(out, "b8=D");
    assert_contains(out, KING_OR_ROOK);
    assert_contains(output_of(DAMOKU("analyse", "chess", "--lang", "de", "--depth", "2", "--moves",
                                     "f3 e5 g4")),
                    "Bester Zug: Dh4# (Schwarz gewinnt in 1 Zug)");
}

static void a_refusal_agrees_with_its_pieces(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"es", "la dama de d1 está bloqueada por el peón de d2"},
        {"de", "die Dame auf d1 wird von dem Bauern auf d2 blockiert"},
        {"pt", "a dama de d1 está bloqueada pelo peão de d2"},
        {"zh", "d1 的后被 d2 的兵挡住了"},
    };
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        assert_run_fails(DAMOKU("show", "chess", "--lang", refusals[i][0], "--moves", "d1d4"), 1,
                         refusals[i][1]);
    }
}

static void a_game_played_in_spanish_is_stored_and_reviewed(void **state)
{
    (void)state;
    const char *out = output_of(
        DAMOKU_FED("e4\ne5\nAc4\nCc6\nDh5\nCf6\nDxf7\n", "chess", "--two-players", "--lang", "es"));
    assert_string_equal(last_line(out), "Ganan las blancas: jaque mate\n");

    out = output_of(DAMOKU("library", "export", "--lang", "es"));
    assert_contains(out, "[White \"Player 1\"]");
    assert_contains(out, "2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    assert_contains(output_of(DAMOKU("library", "list", "--lang", "es")), "Jugador 1");

    out = output_of(DAMOKU("review", "1", "--nodes", "2000", "--lang", "es"));
    assert_contains(out, "Tras Cf6, Dxf7# es mate.");
    out = output_of(DAMOKU("review", "1", "--json", "--lang", "es"));
    assert_contains(out, "\"blunder\"");
    assert_contains(out, "\"h5f7\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_environment_chooses_and_the_flag_overrides),
        cmocka_unit_test(typed_letters_are_the_language_s_own_first),
        cmocka_unit_test(moves_are_shown_with_the_language_s_letters),
        cmocka_unit_test(a_refusal_agrees_with_its_pieces),
        cmocka_unit_test(a_game_played_in_spanish_is_stored_and_reviewed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
