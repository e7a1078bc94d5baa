/* Layout, as the SVG shows it. */
#include "drawing.h"

#include "picture/lettering.h"
#include "picture/worksheet.h"

#define REPLACEMENT "\xEF\xBF\xBD"

static struct buffer svg_of(const struct diagram *diagram)
{
    return drawing_encode(diagram_picture(diagram), PICTURE_SVG, 0);
}

static void assert_svg_count(const struct diagram *diagram, const char *part, int expected)
{
    struct buffer svg = svg_of(diagram);
    const int count = drawing_count(&svg, part);
    buffer_free(&svg);
    if (count != expected) {
        fail_because("%s occurs %d times, not %d", part, count, expected);
    }
}

static struct diagram diagram_after(const char *game, const char *moves, struct diagram_style style)
{
    struct record record;
    drawing_play(&record, game, NULL, moves);
    struct diagram diagram;
    replay_diagram(&diagram, &record, style);
    record_free(&record);
    return diagram;
}

static void each_piece_is_defined_once_and_used_where_it_stands(void **state)
{
    (void)state;
    const struct diagram diagram =
        drawing_of_setup("chess", "8/8/8/3n4/8/8/PP6/8 b - - 0 1", PLAIN_STYLE);
    assert_svg_count(&diagram, "translate(300 300)\"><use xlink:href=\"#black-knight\"", 1);
    assert_svg_count(&diagram, "href=\"#white-pawn\"", 2);
    assert_svg_count(&diagram, "<g id=", 2);
    assert_svg_count(&diagram, ">Black to move<", 1);

    struct buffer svg = svg_of(&diagram);
    assert_int_equal(drawing_count(&svg, "<g "), drawing_count(&svg, "</g>"));
    buffer_free(&svg);
}

static void flipping_turns_the_pieces_and_the_coordinates(void **state)
{
    (void)state;
    const struct diagram diagram =
        drawing_of_setup("tictactoe", "x2/3/3 w", (struct diagram_style){.flipped = true});
    assert_svg_count(&diagram, "translate(200 200)\"><use xlink:href=\"#cross\"", 1);
    struct buffer svg = svg_of(&diagram);
    const char *first_column = strstr(svg.bytes, "<text x=\"250\"");
    assert_true(first_column != NULL && strstr(first_column, "</text>")[-1] == 'a');
    buffer_free(&svg);
}

static void numbered_squares_replace_the_coordinates(void **state)
{
    (void)state;
    struct diagram diagram = drawing_of_setup("international", NULL, PLAIN_STYLE);
    assert_svg_count(&diagram, ">46</text>", 2); /* on both sides of its corner */
    assert_svg_count(&diagram, ">28</text>", 1); /* on its empty square */
    assert_svg_count(&diagram, ">33</text>", 0);
    assert_svg_count(&diagram, ">a</text>", 0);
    diagram.style.bare = true;
    assert_svg_count(&diagram, "<text", 0);
}

static void stones_are_numbered_and_the_win_is_shown(void **state)
{
    (void)state;
    const struct diagram_style style = {.numbered = true};
    const struct diagram diagram = diagram_after("gomoku", "h8 a1 i8 a2 j8 a3 k8 a4 l8", style);
    assert_int_equal(diagram.numbers[cell_read(&diagram.view.setup, span_of("a3"))], 6);
    assert_svg_count(&diagram, "font-weight=\"bold\"", 9);
    assert_svg_count(&diagram, "stroke=\"#12924b\"", 5);
    assert_svg_count(&diagram, ">Black wins", 1);
    assert_int_equal(diagram_after("chess", "e4 d5 exd5", style).last_number, 0);
}

static void forbidden_points_are_crossed_out(void **state)
{
    (void)state;
    const struct diagram diagram = diagram_after("renju", "h8 a1 i8 a3 j9 a5 j10 a7", PLAIN_STYLE);
    assert_svg_count(&diagram, "translate(900 700)\"><path d=\"M22 22 L78 78", 1);
}

static void a_caption_stays_text(void **state)
{
    (void)state;
    struct diagram diagram = drawing_of_setup("tictactoe", NULL, PLAIN_STYLE);
    diagram_set_caption(&diagram, "<b>&\x1B\xFF\xEF\xBF\xBF\u0416");
    assert_svg_count(&diagram, "<b>", 0);
    assert_svg_count(&diagram, ">&#60;b&#62;&#38;" REPLACEMENT REPLACEMENT REPLACEMENT "\u0416</",
                     2);
}

static void long_text_is_wrapped_and_then_cut(void **state)
{
    (void)state;
    const struct lines lines = lettering_wrap(" one two\nthree four five", 4, 2);
    assert_int_equal(lines.count, 2);
    assert_string_equal(lines.text[0], "one two");
    assert_string_equal(lines.text[1], "three\u2026");
    assert_string_equal(lettering_wrap("\u4E94\u5B50\u68CB", 2, 2).text[1], "\u68CB");
    assert_int_equal(lettering_wrap("  ", 4, 2).count, 0);
}

static void arrows_follow_routes_in_any_notation(void **state)
{
    (void)state;
    struct diagram diagram = drawing_of_setup("international", NULL, PLAIN_STYLE);
    struct pointers pointers = {0};
    struct fault fault;
    const struct setup *setup = &diagram.view.setup;
    assert_ok(pointers_read_arrows(&pointers, setup, span_of("red:28x19x10, a1-b2,a1b2"), &fault),
              &fault);
    assert_ok(pointers_read_rings(&pointers, setup, span_of("46"), &fault), &fault);
    assert_int_equal(pointers.count, 4);
    assert_memory_equal(&pointers.items[1].route, &pointers.items[2].route, sizeof(struct route));

    diagram.pointers = &pointers;
    assert_svg_count(&diagram, "L650 350L", 1);
    assert_svg_count(&diagram, "<path d=\"M850 150L", 1);
    assert_svg_count(&diagram, "\"#cf2f24\"", 6);
    assert_svg_count(&diagram, "<ellipse cx=\"50\" cy=\"950\" rx=\"45\"", 1);
}

static void bad_arrows_are_refused_and_add_nothing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"a1b2,a1d4", "\"a1d4\" names a cell that is not on the board"},
        {"a1a1", "needs two different cells"},
        {"", "needs two different cells"},
        {"a1-", "not on the board"},
        {"pink:a1b2", "\"pink\" is not one of the colours"},
    };
    const struct setup setup = test_setup("tictactoe", NULL);
    struct pointers pointers = {0};
    struct fault fault;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(pointers_read_arrows(&pointers, &setup, span_of(cases[i][0]), &fault),
                         DMK_BAD_ARGUMENT);
        assert_message_contains(&fault.cause, cases[i][1]);
        assert_int_equal(pointers.count, 0);
    }
    pointers.count = MAX_POINTERS;
    assert_int_equal(pointers_read_rings(&pointers, &setup, span_of("a1"), &fault),
                     DMK_BAD_ARGUMENT);
    assert_message_contains(&fault.cause, "at most 256");
}

static void a_worksheet_numbers_its_diagrams_and_saves_ink(void **state)
{
    (void)state;
    const struct diagram diagrams[] = {drawing_of_setup("chess", NULL, PLAIN_STYLE),
                                       drawing_of_setup("gomoku", NULL, PLAIN_STYLE)};
    const struct worksheet sheet = {
        .title = "Forks & pins", .diagrams = diagrams, .count = 2, .paper = PAPER_ROLL};
    struct buffer svg = drawing_encode(worksheet_picture(&sheet), PICTURE_SVG, 0);
    static const char *const texts[] = {">Forks &#38; pins</text>", ">1.<", ">2.<",
                                        ">White to move<", ">Black to move<"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_int_equal(drawing_count(&svg, texts[i]), 1);
    }
    assert_int_equal(drawing_count(&svg, "fill=\"#d6d6d6\""), 32);
    buffer_free(&svg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_is_defined_once_and_used_where_it_stands),
        cmocka_unit_test(flipping_turns_the_pieces_and_the_coordinates),
        cmocka_unit_test(numbered_squares_replace_the_coordinates),
        cmocka_unit_test(stones_are_numbered_and_the_win_is_shown),
        cmocka_unit_test(forbidden_points_are_crossed_out),
        cmocka_unit_test(a_caption_stays_text),
        cmocka_unit_test(long_text_is_wrapped_and_then_cut),
        cmocka_unit_test(arrows_follow_routes_in_any_notation),
        cmocka_unit_test(bad_arrows_are_refused_and_add_nothing),
        cmocka_unit_test(a_worksheet_numbers_its_diagrams_and_saves_ink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
