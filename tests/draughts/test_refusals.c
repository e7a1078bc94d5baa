/* A refusal names the rule behind it, whether the move was typed or clicked. */
#include "core/steps.h"
#include "core/view.h"
#include "draughts/variant.h"
#include "games/catalogue.h"
#include "support/testing.h"

struct refusal {
    const char *game;
    const char *position;
    const char *squares; /* parted by spaces */
    const char *cause;
};

static const struct refusal refusals[] = {
    {"international", NULL, "28 23", "there is no piece on 28"},
    {"international", NULL, "19 23", "it is White's turn"},
    {"english", NULL, "22 18", "it is Black's turn"},
    {"international", NULL, "37 28", "your own piece on 32 is in the way"},
    {"international", NULL, "37 32", "your own piece on 32 is in the way"},
    {"international", NULL, "32 23", "one square at a time"},
    {"international", NULL, "32 22", "along a diagonal"},
    {"international", NULL, "32 28 23", "only a capture goes on"},
    {"turkish", NULL, "a3 b4", "along a rank or a file"},
    {"international", "W:W28:B1", "28 33", "men do not move backwards"},
    {"international", "W:W28:B19,23", "28 23", "23 is taken"},
    {"international", "W:W28:B19,23", "28 14", "a jump takes one piece"},
    {"international", "W:W28,45:B23", "45 40", "you must capture: 28x19"},
    {"international", "W:W28,45:B23", "28 22", "you must capture: 28x19"},
    {"international", "W:W28:B23,22,14", "28 17", "takes most pieces comes first: 28x10"},
    {"english", "W:W18:B22", "18 25", "men do not capture backwards"},
    {"english", "W:WK29:B1", "29 22", "kings do not fly"},
    {"english", "W:WK29:B22", "29 18", "kings do not fly"},
    {"italian", "W:Wb1:BKc2", "b1 d3", "a man cannot capture a king"},
    {"italian", "W:WKb1,h1:Bc2,g2", "h1 f3", "of equal captures, a king's comes before"},
    {"italian", "W:WKb1,Kh1:Bc2,Kg2", "b1 d3", "takes most kings comes first: 32x23"},
    {"italian", "W:WKd1:BKc2,c4,e2,Kg4", "d1 f3 h5", "meets a king earliest"},
    {"spanish", "W:Wb1,h1:Bc2,Kg2", "b1 d3", "takes most kings comes first: 1x10"},
    {"czech", "W:Wa1,Kh2:Bb2,d4,c7", "a1 c3 e5", "a king's capture comes before a man's"},
    {"frisian", "W:W28:B27,K18", "28 26", "highest value"},
    {"russian", "W:WKa1:Bc3,f4", "a1 d4", "must land where its capture can go on"},
    {"russian", "W:WKa1:Bc3,f4", "a1 e5 b2", "cannot be jumped twice"},
    {"turkish", "W:WKd4:Bd6,d2,h7", "d4 d7 d1", "may not turn straight back"},
};

static struct route route_of(const struct position *position, const char *squares)
{
    struct route route = {0};
    for (struct span rest = span_of(squares); rest.length > 0;) {
        route_add(&route, step_read(&position->setup, span_take_word(&rest)));
    }
    return route;
}

static void assert_clicks_refused(const struct position *position, const char *squares,
                                  const char *cause)
{
    const struct route route = route_of(position, squares);
    struct next_steps next;
    struct fault fault;
    assert_int_equal(steps_next(position, &route, &next, &fault), DMK_ILLEGAL_MOVE);
    assert_message_contains(&fault.cause, cause);
}

static void typed_and_clicked_moves_get_the_same_cause(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const struct refusal *refusal = &refusals[i];
        const struct position position = test_position(refusal->game, refusal->position);
        assert_move_refused(&position, refusal->squares, DMK_ILLEGAL_MOVE, refusal->cause);
        assert_clicks_refused(&position, refusal->squares, refusal->cause);
    }
}

static void a_piece_that_may_not_move_says_why(void **state)
{
    (void)state;
    const struct position start = test_position("international", NULL);
    assert_clicks_refused(&start, "46", "the piece on 46 has no move");
    assert_clicks_refused(&start, "b1", "only the dark squares");
    const struct position position = test_position("international", "W:W28,36,45:B23,14,31");
    assert_clicks_refused(&position, "45", "you must capture: 28x10");
    assert_clicks_refused(&position, "36", "takes most pieces");
    assert_move_refused(&position, "28x19", DMK_ILLEGAL_MOVE, "the capture must go on: 28x10");
}

static void bad_text_is_refused(void **state)
{
    (void)state;
    const struct position start = test_position("russian", NULL);
    static const char *const malformed[] = {"c3", "c3-", "-d4", "hello", "?", "c3-d4 please"};
    for (int i = 0; i < COUNT_OF(malformed); i++) {
        assert_move_refused(&start, malformed[i], DMK_BAD_NOTATION, "is not a move");
    }
    assert_move_refused(&start, "c3-c4", DMK_ILLEGAL_MOVE, "c4 is off the board or a light square");
    assert_move_refused(&start, "22-33", DMK_ILLEGAL_MOVE, "33 is off the board");
    assert_move_refused(&start, "ad4", DMK_ILLEGAL_MOVE, "no legal move fits ad4");
}

static void a_frisian_king_rests_after_three_moves(void **state)
{
    (void)state;
    struct position position = test_position("frisian", "W:WK49,36:B1,2");
    test_play(&position, "49-44 1-6 44-49 2-7 49-44 7-12");
    assert_legal_moves(&position, "36-31");
    assert_move_refused(&position, "44-49", DMK_ILLEGAL_MOVE, "three times in a row");
    assert_clicks_refused(&position, "44", "three times in a row");
    test_play(&position, "36-31 12-18 44-49");

    struct position without_men = test_position("frisian", "W:WK49:B1,2");
    test_play(&without_men, "49-44 1-6 44-49 2-7 49-44 7-12 44-49");
}

static void the_view_marks_a_forced_capture(void **state)
{
    (void)state;
    struct position position = test_position("international", "W:W28,36:B23,14,31");
    struct view view;
    view_of_position(&view, &position);
    assert_true(view.cells[step_read(&position.setup, span_of("28"))].marks & MARK_MUST_CAPTURE);
    assert_false(view.cells[step_read(&position.setup, span_of("36"))].marks & MARK_MUST_CAPTURE);
    assert_message_contains(&view.prompt, "takes most pieces comes first: 28x10");

    position = test_position("international", "W:W28:B23");
    view_of_position(&view, &position);
    assert_true(message_is_empty(&view.prompt));
}

static void assert_next_cells(const struct position *position, const char *so_far,
                              const char *expected)
{
    const struct route route = route_of(position, so_far);
    const struct route cells = route_of(position, expected);
    struct next_steps next;
    assert_ok(steps_next(position, &route, &next, NULL), NULL);
    assert_int_equal(cell_set_count(&next.cells), cells.count);
    for (int i = 0; i < cells.count; i++) {
        assert_true(cell_set_has(&next.cells, cells.steps[i]));
    }
}

static void every_legal_route_can_be_clicked(void **state)
{
    (void)state;
    const struct position loop = test_position("international", "W:W48:B32,33,42,43");
    assert_next_cells(&loop, "48", "37 39");
    const struct position line = test_position("international", "W:WK46:B37,14");
    assert_next_cells(&line, "46", "32 28 23 19");
    assert_next_cells(&line, "46 23", "10 5");
    const struct position italian = test_position("italian", "W:WKd1:BKc2,c4,e4,e2");
    assert_next_cells(&italian, "d1", "b3");
}

static void the_example_in_the_rules_and_in_a_refusal_can_be_played(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (strcmp(game->family, "draughts") != 0) {
            continue;
        }
        const char *example = draughts_variant(game)->example_move;
        const char *const *last = game->help;
        while (last[1] != NULL) {
            last++;
        }
        assert_contains(*last, example);

        struct position position = test_position(game->name, NULL);
        assert_move_refused(&position, "hello", DMK_BAD_NOTATION, example);
        test_play(&position, example);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_and_clicked_moves_get_the_same_cause),
        cmocka_unit_test(a_piece_that_may_not_move_says_why),
        cmocka_unit_test(bad_text_is_refused),
        cmocka_unit_test(a_frisian_king_rests_after_three_moves),
        cmocka_unit_test(the_view_marks_a_forced_capture),
        cmocka_unit_test(every_legal_route_can_be_clicked),
        cmocka_unit_test(the_example_in_the_rules_and_in_a_refusal_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
