#include "core/perft.h"
#include "support/testing.h"

static void counts_the_known_number_of_games(void **state)
{
    (void)state;
    const struct position start = test_position("tictactoe", NULL);
    uint64_t leaves = 0;
    assert_ok(perft(&start, 9, false, &leaves, NULL), NULL);
    assert_int_equal(leaves, 127872);
}

static void three_in_a_row_ends_the_game(void **state)
{
    (void)state;
    struct position position = test_position("tictactoe", NULL);
    test_play(&position, "a3 a1 b2 b1 c1");
    assert_position_text(&position, "x2/1x1/oox w");
    assert_int_equal(position_outcome(&position, 1).winner, DMK_BLACK);
    assert_legal_moves(&position, "");
    assert_move_refused(&position, "c3", DMK_GAME_OVER, "over");
}

static void a_full_board_is_a_draw(void **state)
{
    (void)state;
    const struct position position = test_position("tictactoe", "xox/xoo/ox1 b");
    const struct outcome outcome = test_outcome_after(&position, "c1");
    assert_string_equal(outcome.ending->code, "full-board");
    assert_int_equal(outcome.winner, DMK_NOBODY);
}

static void refusals_name_their_cause(void **state)
{
    (void)state;
    const struct position position = test_position("tictactoe", "x2/1o1/3 b");
    assert_move_refused(&position, "0 0", DMK_ILLEGAL_MOVE, "a3 is taken");
    assert_move_refused(&position, "d1", DMK_ILLEGAL_MOVE, "off the board");
    assert_move_refused(&position, "middle", DMK_BAD_NOTATION, "not a point");
    assert_position_refused("tictactoe", "xxx/ooo/3 b", "both sides");
    assert_position_refused("tictactoe", "x3/3/3 b", "row 3 has 4 points");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_the_known_number_of_games),
        cmocka_unit_test(three_in_a_row_ends_the_game),
        cmocka_unit_test(a_full_board_is_a_draw),
        cmocka_unit_test(refusals_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
