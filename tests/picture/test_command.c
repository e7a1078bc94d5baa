/* `damoku diagram`, as a user calls it. */
#include "drawing.h"

#include <unistd.h>

#include "support/program.h"

#define KINGLESS "8/8/8/3N4/8/8/8/8 w - - 0 1"
#define DRAW(...) DAMOKU("diagram", "--force", __VA_ARGS__)

static const char games[] = "[White \"Ann <1>\"]\n[Black \"Bo\"]\n[Event \"?\"]\n[Date "
                            "\"2024.05.01\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n"
                            "[White \"Cy\"]\n[Black \"Di\"]\n\n1. e4 d5 2. exd5 1-0\n\n";

static int count_in_file(struct scratch_path path, const char *part)
{
    struct buffer file = {0};
    read_file(path.text, &file);
    const int count = drawing_count(&file, part);
    buffer_free(&file);
    return count;
}

static void the_ending_chooses_the_format(void **state)
{
    (void)state;
    static const char *const signatures[][2] = {
        {"a.svg", "<svg "}, {"a.PNG", "\x89PNG"}, {"a.pdf", "%PDF-"}, {"a.gif", "GIF89a"}};
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        const struct scratch_path path = scratch_path(signatures[i][0]);
        output_of(DAMOKU("diagram", "chess", "--position", KINGLESS, "-o", path.text));
        assert_int_equal(count_in_file(path, signatures[i][1]), 1);
    }
}

static void flags_reach_the_picture(void **state)
{
    (void)state;
    const struct scratch_path path = scratch_path("flags.svg");
    output_of(DRAW("gomoku", "--size", "9", "--moves", "a9 b2 c3", "--ply", "2", "--numbers",
                   "--flip", "--mark", "blue:a1,b1", "--arrow", "red:a1c1", "--caption", "Hello",
                   "--pixels", "300", "-o", path.text));
    assert_int_equal(count_in_file(path, "translate(800 800)\"><use xlink:href=\"#black-stone\""),
                     1);
    assert_int_equal(count_in_file(path, "<use "), 2);
    assert_int_equal(count_in_file(path, "font-weight=\"bold\" text-anchor=\"middle\">2<"), 1);
    assert_int_equal(count_in_file(path, "stroke=\"#1c5fc4\""), 2);
    assert_int_equal(count_in_file(path, "stroke=\"#cf2f24\""), 1);
    assert_int_equal(count_in_file(path, ">Hello</text>"), 1);
    assert_int_equal(count_in_file(path, "role=\"img\" width=\"300\""), 1);
}

static void a_file_is_not_replaced_unasked(void **state)
{
    (void)state;
    const struct scratch_path path = scratch_write("mine.svg", "precious");
    assert_run_fails(DAMOKU("diagram", "tictactoe", "-o", path.text), 1, "--force");
    assert_run_fails(DRAW("tictactoe", "--moves", "z9", "-o", path.text), 1, "z9");
    assert_int_equal(count_in_file(path, "precious"), 1);
    output_of(DRAW("tictactoe", "-o", path.text));
    assert_int_equal(count_in_file(path, "precious"), 0);
}

static void a_game_is_picked_from_a_file_and_captioned(void **state)
{
    (void)state;
    const struct scratch_path file = scratch_write("two.pgn", games);
    const struct scratch_path path = scratch_path("game.svg");
    output_of(DRAW(file.text, "--pick", "1", "-o", path.text));
    assert_int_equal(count_in_file(path, ">Ann &#60;1&#62; \u2013 Bo, 2024</text>"), 1);
    assert_int_equal(count_in_file(path, ">Black wins: checkmate<"), 1);

    output_of(DRAW(file.text, "--pick", "2", "--ply", "1", "-o", path.text));
    assert_int_equal(count_in_file(path, "translate(400 400)\"><rect"), 1);
    assert_int_equal(count_in_file(path, ">Black to move<"), 1);

    assert_run_fails(DRAW(file.text, "--pick", "3", "-o", path.text), 1, "holds only 2 games");
    assert_run_fails(DRAW(file.text, "--pick", "2", "--ply", "4", "-o", path.text), 1,
                     "past the end of a game of 3 plies");
    assert_run_fails(DRAW(file.text, "-o", scratch_path("game.gif").text), 2, "--pick");
}

static void a_bad_game_is_named_and_the_rest_are_drawn(void **state)
{
    (void)state;
    const struct scratch_path bad = scratch_write("bad.pgn", "[White \"Ed\"]\n\n1. e5 *\n");
    const struct scratch_path good = scratch_write("good.pgn", games);
    const struct scratch_path path = scratch_path("sheet.svg");
    assert_run_fails(DRAW(bad.text, good.text, "-o", path.text), 1, "bad.pgn:3: ");
    assert_int_equal(count_in_file(path, ">Answer:<"), 2);
    assert_int_equal(count_in_file(path, " to move<"), 2);
}

static void the_name_of_a_file_tells_its_game_as_it_does_for_check(void **state)
{
    (void)state;
    const struct scratch_path file = scratch_write("slip.pgn", "[Event \"?\"]\n\n1. e6 *\n");
    assert_run_fails(DAMOKU("check", file.text), 1, "slip.pgn:3: ");
    assert_run_fails(DRAW(file.text, "-o", scratch_path("slip.svg").text), 1, "slip.pgn:3: ");
}

static void a_file_of_teaching_positions_makes_a_worksheet(void **state)
{
    (void)state;
    const struct scratch_path file = scratch_write(
        "lesson.epd", "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; id \"Back rank\";\n" KINGLESS
                      "\n8/8/8/3q4/8/8/8/8 b - - id \"Lone queen\";\n");
    const struct scratch_path path = scratch_path("lesson.svg");
    output_of(DRAW(file.text, "--caption", "Lesson 1", "-o", path.text));
    assert_int_equal(count_in_file(path, ">Lesson 1</text>"), 1);
    assert_int_equal(count_in_file(path, ">Back rank<"), 1);
    assert_int_equal(count_in_file(path, "href=\"#white-knight\""), 1);
    assert_int_equal(count_in_file(path, ">Lone queen<"), 1);
    assert_int_equal(count_in_file(path, "Ra8"), 0);
}

static void wrong_calls_say_what_is_wrong_and_write_nothing(void **state)
{
    (void)state;
    const struct scratch_path path = scratch_path("never.png");
    const char *const out = path.text;
    assert_run_fails(DRAW("chess"), 2, "-o");
    assert_run_fails(DRAW("chess", "-o", scratch_path("never.jpg").text), 2, "must end in .svg");
    assert_run_fails(DRAW("ches", "-o", out), 2, "chess");
    assert_run_fails(DRAW("missing.pgn", "-o", out), 1, "missing.pgn");
    assert_run_fails(DRAW("some.pgn", "--pick", "3-1", "-o", out), 2, "--pick takes");
    assert_run_fails(DRAW("chess", "--arrow", "e2e9", "-o", out), 2, "not on the board");
    assert_run_fails(DRAW("chess", "--pixels", "9000", "-o", out), 2, "from 32 to 8192");
    assert_run_fails(DRAW("chess", "--paper", "a4", "-o", out), 2, "for a PDF");
    assert_run_fails(DRAW("chess", "--position", KINGLESS, "--position", "9", "-o", out), 1,
                     "position 2: ");
    assert_run_fails(DRAW("chess", "--position", KINGLESS, "--moves", "Nf6", "-o", out), 1, "king");
    assert_int_not_equal(access(out, F_OK), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ending_chooses_the_format),
        cmocka_unit_test(flags_reach_the_picture),
        cmocka_unit_test(a_file_is_not_replaced_unasked),
        cmocka_unit_test(a_game_is_picked_from_a_file_and_captioned),
        cmocka_unit_test(a_bad_game_is_named_and_the_rest_are_drawn),
        cmocka_unit_test(the_name_of_a_file_tells_its_game_as_it_does_for_check),
        cmocka_unit_test(a_file_of_teaching_positions_makes_a_worksheet),
        cmocka_unit_test(wrong_calls_say_what_is_wrong_and_write_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
