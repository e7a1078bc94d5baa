#include <jansson.h>

#include "command/command.h"
#include "games/catalogue.h"
#include "support/program.h"
#include "support/testing.h"

/* `expected` is JSON. */
static void assert_field(struct run run, const char *key, const char *expected)
{
    json_t *object = json_loads(last_line(output_of(run)), 0, NULL);
    json_t *wanted = json_loads(expected, JSON_DECODE_ANY, NULL);
    const bool equal = json_equal(json_object_get(object, key), wanted);
    json_decref(object);
    json_decref(wanted);
    if (!equal) {
        fail_because("%s is not %s in %s", key, expected, run.out);
    }
}

static void every_command_has_help_with_examples(void **state)
{
    (void)state;
    for (const struct command *const *next = root_command.subcommands; *next != NULL; next++) {
        assert_contains(output_of(DAMOKU("--help")), (*next)->summary);
        assert_contains(output_of(DAMOKU((*next)->name, "--help")), "Examples:\n  damoku");
    }
    assert_contains(output_of(DAMOKU("help", "perft")), "--divide");
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text != '\0'; text++) {
        lines += *text == '\n';
    }
    return lines;
}

static void every_game_is_listed_and_explained_in_a_screenful(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        assert_contains(output_of(DAMOKU("games")), game->name);
        const char *rules = output_of(DAMOKU("rules", game->name));
        assert_contains(rules, game->title);
        assert_contains(rules, game->summary);
        assert_in_range(count_lines(rules), 3, 24);
    }
}

static void the_list_of_games_has_aliases_and_seats(void **state)
{
    (void)state;
    const char *list = output_of(DAMOKU("games", "--json"));
    assert_contains(list, "{\"game\":\"chess\",\"aliases\":[],\"family\":\"chess\",\"seats\":2,");
    assert_contains(list, "{\"game\":\"english\",\"aliases\":[\"checkers\"],");
}

static void a_wrong_call_exits_with_2_and_a_suggestion(void **state)
{
    (void)state;
    assert_run_fails(DAMOKU("analize", "chess"), 2, "did you mean analyse?");
    assert_run_fails(DAMOKU("chekers"), 2, "did you mean checkers?");
    assert_run_fails(DAMOKU("show", "rneju"), 2, "did you mean renju?");
    assert_run_fails(DAMOKU("show", "chess", "--postion", "x"), 2, "did you mean --position?");
    assert_run_fails(DAMOKU("show", "chess", "--moves"), 2, "--moves needs a value");
    assert_run_fails(DAMOKU("show", "chess", "--size", "9"), 2, "chess has no option \"size\"");
    assert_run_fails(DAMOKU("show", "gomoku", "--size", "23"), 2, "from 5 to 22");
    assert_run_fails(DAMOKU("perft", "chess"), 2, "GAME DEPTH");
    assert_run_fails(DAMOKU("perft", "chess", "two"), 2, "the depth must be");
    assert_run_fails(DAMOKU("analyse", "chess", "--level", "13"), 2, "from 1 to 12");
}

static void flags_are_read_in_each_usual_form(void **state)
{
    (void)state;
    assert_field(DAMOKU("show", "--moves=e4", "--json", "--", "chess"), "turn", "\"black\"");
    assert_field(DAMOKU("show", "chess", "--moves=", "--json"), "turn", "\"white\"");
    assert_contains(output_of(DAMOKU("show", "-hh")), "Usage:");
    assert_run_fails(DAMOKU("show", "chess", "--", "--json"), 2, "\"--json\" is one argument too");
    assert_run_fails(DAMOKU("show", "chess", "--json=1"), 2, "--json takes no value");
    assert_run_fails(DAMOKU("show", "chess", "--jso"), 2, "there is no option --jso");
    assert_run_fails(DAMOKU("show", "chess", "-hx"), 2, "there is no option -hx");
    assert_run_fails(DAMOKU("diagram", "chess", "-o"), 2, "-o needs a value");
    assert_run_fails(DAMOKU("diagram", "chess", "-o/no/folder.svg"), 1, " /no/folder.svg");
    assert_run_fails(DAMOKU("diagram", "chess", "-o=/no/folder.svg"), 1, " /no/folder.svg");
}

static void bad_input_exits_with_1_and_its_cause(void **state)
{
    (void)state;
    assert_run_fails(DAMOKU("show", "chess", "--position", "8/8/8/8/8/8/8/4K3"), 1, "king");
    assert_run_fails(DAMOKU("show", "gomoku", "--moves", "h8 h8"), 1, "h8 is taken");
    assert_run_fails(DAMOKU("analyse", "chess", "--moves", "f3 e5 g4 Qh4"), 1, "checkmate");
}

static void lost_output_is_an_error(void **state)
{
    (void)state;
    const char *const command[] = {"sh", "-c", "\"$0\" games >/dev/full", PROGRAM_PATH, NULL};
    assert_run_fails(run_program(command, NULL), 1, "cannot write");
}

static void show_prints_the_state(void **state)
{
    (void)state;
    struct run run = DAMOKU("show", "chess", "--moves", "f3 e5 g4 Qh4", "--json");
    assert_field(run, "over", "true");
    assert_field(run, "winner", "\"black\"");
    assert_field(run, "legal", "[]");
    assert_field(run, "claim", "null");

    run = DAMOKU("show", "draughts", "--moves", "32-28 19-23", "--json");
    assert_field(run, "game", "\"international\"");
    assert_field(run, "legal", "[\"28x19\"]");

    run = DAMOKU("show", "renju", "--json", "--moves", "e8 a15 f8 c15 g8 e15 i8 g15 j8 i15");
    assert_field(run, "forbidden", "[\"h8\"]");
    assert_contains(output_of(DAMOKU("show", "chess", "--moves", "f3 e5 g4 Qh4")),
                    "Black wins: checkmate");
}

static void perft_ends_with_the_count_alone(void **state)
{
    (void)state;
    assert_string_equal(output_of(DAMOKU("perft", "chess", "0")), "1\n");
    assert_string_equal(last_line(output_of(DAMOKU("perft", "chess", "3", "--divide"))), "8902\n");
    const char *loop = "W:W48:B32,33,42,43";
    assert_string_equal(output_of(DAMOKU("perft", "draughts", "1", "--position", loop)), "1\n");
    const struct run routes =
        DAMOKU("perft", "draughts", "1", "--position", loop, "--routes", "--divide");
    assert_string_equal(last_line(output_of(routes)), "2\n");
}

static void analyse_ends_with_the_best_line(void **state)
{
    (void)state;
    const struct run run = DAMOKU("analyse", "chess", "--position", "7k/8/5K2/8/8/8/8/6R1 w",
                                  "--depth", "8", "--json");
    assert_field(run, "score", "{\"mate\": 2}");
    assert_field(run, "pv", "[\"f6f7\", \"h8h7\", \"g1h1\"]");
    assert_field(run, "best", "\"f6f7\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_with_examples),
        cmocka_unit_test(every_game_is_listed_and_explained_in_a_screenful),
        cmocka_unit_test(the_list_of_games_has_aliases_and_seats),
        cmocka_unit_test(a_wrong_call_exits_with_2_and_a_suggestion),
        cmocka_unit_test(flags_are_read_in_each_usual_form),
        cmocka_unit_test(bad_input_exits_with_1_and_its_cause),
        cmocka_unit_test(lost_output_is_an_error),
        cmocka_unit_test(show_prints_the_state),
        cmocka_unit_test(perft_ends_with_the_count_alone),
        cmocka_unit_test(analyse_ends_with_the_best_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
