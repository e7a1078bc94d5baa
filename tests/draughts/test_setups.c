/* Position texts, the names of squares, and queries on any arrangement. */
#include "core/steps.h"
#include "support/testing.h"

static void assert_rewritten(const char *game, const char *text, const char *expected)
{
    const struct position position = test_position(game, text);
    assert_position_text(&position, expected);
}

static int cell_named(const struct setup *setup, const char *name)
{
    return cell_read(setup, span_of(name));
}

static void positions_are_read_loosely_and_written_strictly(void **state)
{
    (void)state;
    assert_rewritten("international", "B:B1-3,K10-11:W50, 031 ,k5.", "B:WK5,31,50:B1,2,3,K10,K11");
    assert_rewritten("international", "w:wa1:bb10:H0:F1", "W:W46:B1");
    assert_rewritten("russian", "W:W29,K5:B", "W:WKa7,a1:B");
    assert_rewritten("canadian", "W:Wk3,K3,Kk1:Bb12", "W:WK3,60,K72:B1");
}

static void bad_positions_name_their_fault(void **state)
{
    (void)state;
    assert_position_refused("international", "W:W3:B20", "the man on 3 stands on its crowning row");
    assert_position_refused("spanish", "W:W9:B2", "the man on 2 stands on its crowning row");
    assert_position_refused("international", "W:W31:B20,31", "square 31 is given twice");
    assert_position_refused("english", "W:W33:B1", "\"33\" is off the board");
    assert_position_refused("russian", "W:Wb1:Bb8", "light square");
    assert_position_refused("international", "W:W40-31:B1", "runs backwards");
    assert_position_refused("international", "W:W31 32:B1", "\"31 32\" is not a square");
    assert_position_refused("international", "W:W31", "the side to move, then");
    assert_position_refused("international", ".", "the side to move, then");
    assert_position_refused("international", "W:W:B", "empty");
    assert_position_refused("breakthrough", "W:WK1:BK50", "both sides have a king");
}

static void each_board_has_its_own_numbers(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        const char *name;
        int number;
    } squares[] = {
        {"international", "b10", 1}, {"international", "a1", 46}, {"international", "b1", 0},
        {"english", "b8", 1},        {"english", "a1", 29},       {"russian", "g1", 32},
        {"italian", "a8", 1},        {"italian", "h1", 32},       {"italian", "a1", 0},
        {"spanish", "h1", 1},        {"spanish", "a8", 32},       {"canadian", "k1", 72},
        {"turkish", "a8", 1},        {"turkish", "h1", 64},
    };
    for (int i = 0; i < COUNT_OF(squares); i++) {
        const struct setup setup = test_setup(squares[i].game, NULL);
        assert_int_equal(setup_square_number(&setup, cell_named(&setup, squares[i].name)),
                         squares[i].number);
    }
}

static void queries_work_on_an_unplayable_set_up(void **state)
{
    (void)state;
    struct setup setup = test_setup("international", "W:W3,28:B23");
    assert_int_equal(setup_piece(&setup, cell_named(&setup, "3")), 'w');
    assert_int_equal(setup_piece(&setup, cell_named(&setup, "4")), DMK_EMPTY);
    assert_int_equal(setup_piece(&setup, cell_named(&setup, "b1")), DMK_OFF_BOARD);
    assert_true(setup.game->evaluate(&setup) > 0);

    struct reach reach;
    assert_ok(setup_reach(&setup, cell_named(&setup, "23"), &reach, NULL), NULL);
    assert_int_equal(cell_set_count(&reach.enters), 1);
    assert_true(cell_set_has(&reach.enters, cell_named(&setup, "32")));
    assert_true(cell_set_has(&reach.captures, cell_named(&setup, "28")));

    assert_ok(setup_put(&setup, cell_named(&setup, "3"), 'B', NULL), NULL);
    const struct setup expected = test_setup("international", "W:W28:BK3,23");
    assert_int_equal(setup_key(&setup), setup_key(&expected));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_read_loosely_and_written_strictly),
        cmocka_unit_test(bad_positions_name_their_fault),
        cmocka_unit_test(each_board_has_its_own_numbers),
        cmocka_unit_test(queries_work_on_an_unplayable_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
