#include "core/steps.h"
#include "core/view.h"
#include "gomoku/rows.h"
#include "positions.h"

static const char before_overline[] = "e8 a15 f8 c15 g8 e15 i8 g15 j8 i15";

static dmk_colour winner_after(const char *game, const char *before, const char *moves)
{
    const struct position position = position_after(game, before);
    return test_outcome_after(&position, moves).winner;
}

static void an_overline_depends_on_the_game(void **state)
{
    (void)state;
    assert_int_equal(winner_after("gomoku", before_overline, "h8"), DMK_BLACK);
    assert_int_equal(winner_after("caro", before_overline, "h8"), DMK_BLACK);
    assert_int_equal(winner_after("caro five=exact", before_overline, "h8"), DMK_NOBODY);
    const struct position standard = position_after("gomoku-standard", before_overline);
    assert_null(test_outcome_after(&standard, "h8").ending);
    const struct position renju = position_after("renju", before_overline);
    assert_move_refused(&renju, "h8", DMK_FORBIDDEN_MOVE, "h8 makes six or more");
    assert_int_equal(winner_after("renju", "a1 e8 c1 f8 e1 g8 g1 i8 i1 j8 k1", "h8"), DMK_WHITE);
}

static void caro_ignores_a_five_that_is_blocked_at_both_ends(void **state)
{
    (void)state;
    assert_int_equal(winner_after("caro", "d8 c8 e8 i8 f8 a1 g8 a3", "h8"), DMK_NOBODY);
    assert_int_equal(winner_after("caro", "d8 c8 e8 j8 f8 a1 g8 a3", "h8"), DMK_BLACK);
    assert_int_equal(winner_after("caro", "a8 f8 b8 a1 c8 a3 d8 a5", "e8"), DMK_BLACK);
    assert_int_equal(winner_after("caro", "d8 c8 e8 j8 f8 a1 g8 a3 i8 a5", "h8"), DMK_BLACK);
}

static void a_five_ends_the_game(void **state)
{
    (void)state;
    const struct position position = position_after("gomoku", "d8 d9 e8 e9 f8 f9 g8 g9 h8");
    assert_int_equal(position_outcome(&position, 1).winner, DMK_BLACK);
    assert_move_refused(&position, "h9", DMK_GAME_OVER, "over");
    assert_legal_moves(&position, "");
    assert_marked(&position, MARK_WINNING, "d8 e8 f8 g8 h8");
}

static void a_full_board_is_a_draw(void **state)
{
    (void)state;
    struct position position = test_position("renju", "xxoox/ooxxo/xxoox/ooxxo/xxoo1 b");
    assert_legal_moves(&position, "e1 pass");
    test_play(&position, "e1");
    assert_string_equal(position_outcome(&position, 1).ending->code, "full-board");
    assert_legal_moves(&position, "");
}

static void a_three_that_cannot_become_a_straight_four_does_not_count(void **state)
{
    (void)state;
    const struct position position =
        position_after("renju", "f8 a15 i8 c15 h9 e15 h10 g15 g4 i15 g5 k15 g6 m15 g7 o15");
    assert_marked(&position, MARK_FORBIDDEN, "h7");
    assert_null(test_outcome_after(&position, "h8").ending);
}

static void a_five_outranks_an_overline(void **state)
{
    (void)state;
    struct position position = position_after("renju", before_overline);
    test_play(&position, "h4 k15 h5 m15 h6 o15 h7 a13");
    assert_marked(&position, MARK_FORBIDDEN, "g6");
    assert_int_equal(test_outcome_after(&position, "h8").winner, DMK_BLACK);
}

static void one_line_can_hold_two_fours(void **state)
{
    (void)state;
    const char *const lines[] = {"e8 a1 g8 c1 i8 e1 k8 g1", "e8 a1 f8 c1 i8 e1 k8 g1 l8 i1",
                                 "d8 a1 e8 c1 f8 e1 j8 g1 k8 i1 l8 k1"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const struct position position = position_after("renju", lines[i]);
        assert_move_refused(&position, "h8", DMK_FORBIDDEN_MOVE, "h8 makes two fours");
    }
}

static void a_forbidden_move_loses_if_played(void **state)
{
    (void)state;
    struct position position = position_after("renju", "f8 a1 g8 c1 h9 e1 h10 g1");
    assert_move_refused(&position, "h8", DMK_FORBIDDEN_MOVE, "h8 makes two open threes");

    const struct route route = {1, {(int16_t)cell_read(&position.setup, span_of("h8"))}};
    struct next_steps next;
    assert_int_equal(steps_next(&position, &route, &next, NULL), DMK_FORBIDDEN_MOVE);

    struct move move;
    assert_int_equal(position_read_move(&position, span_of("h8"), NULL, &move, NULL),
                     DMK_FORBIDDEN_MOVE);
    position_play(&position, move);
    position = reread(&position);
    assert_string_equal(position_outcome(&position, 1).ending->code, "forbidden-move");
    assert_int_equal(position_outcome(&position, 1).winner, DMK_WHITE);
    assert_legal_moves(&position, "");
}

static void two_passes_in_a_row_draw(void **state)
{
    (void)state;
    const struct position position = position_after("renju size=5", "c3 pass");
    assert_position_text(&position, "5/5/2x2/5/5 b passes=1");
    assert_string_equal(test_outcome_after(&position, "pass").ending->code, "two-passes");
    assert_null(test_outcome_after(&position, "a1 pass").ending);
    const struct position freestyle = test_position("gomoku", NULL);
    assert_move_refused(&freestyle, "pass", DMK_ILLEGAL_MOVE, "only renju");
}

static void points_are_typed_in_two_ways(void **state)
{
    (void)state;
    const struct position position = position_after("gomoku", "h8");
    assert_true(move_equals(test_move(&position, "08 07"), test_move(&position, "H7")));
    assert_move_refused(&position, "7 7", DMK_ILLEGAL_MOVE, "h8 is taken");
    assert_move_refused(&position, "p1", DMK_ILLEGAL_MOVE, "off the board");
    assert_move_refused(&position, "swap", DMK_ILLEGAL_MOVE, "opening rule");
}

static void position_texts_are_checked(void **state)
{
    (void)state;
    const struct position exact = position_after("caro size=5 five=exact", "a5");
    assert_position_text(&exact, "x4/5/5/5/5 w five=exact");
    assert_position_refused("gomoku", "4/4/4/4 b", "the least is 5");
    assert_position_refused("gomoku", "xxxxx/ooooo/5/5/5 b", "both sides");
    assert_position_refused("gomoku", "5/5/5/5/5 b passes=1", "passes=1");
    assert_position_refused("renju", "x4/5/5/5/5 w foul=a5", "foul=a5");
    assert_position_refused("renju", "5/5/5/5/5 b five=exact", "five=exact");
}

static void editing_keeps_the_result_true(void **state)
{
    (void)state;
    struct position position = test_position("gomoku", "xxxxx/5/5/5/5 w");
    assert_ok(setup_put(&position.setup, 2, 'o', NULL), NULL);
    assert_null(position_outcome(&position, 1).ending);
    assert_ok(setup_put(&position.setup, 2, 'x', NULL), NULL);
    assert_int_equal(position_outcome(&position, 1).winner, DMK_BLACK);
}

static struct stones random_stones(int percent_black, struct random *random)
{
    enum { PERCENT_WHITE = 10 };
    struct stones stones = {.size = 15};
    for (int cell = 0; cell < stones.size * stones.size; cell++) {
        const int roll = random_below(random, 100);
        stones.cells[cell] = DMK_EMPTY;
        if (roll < percent_black + PERCENT_WHITE) {
            stones.cells[cell] = roll < percent_black ? BLACK_STONE : WHITE_STONE;
        }
    }
    return stones;
}

static void the_fouls_of_a_board_are_those_of_its_points(void **state)
{
    (void)state;
    struct random random = {1};
    int seen[FOUL_DOUBLE_THREE + 1] = {0};
    for (int round = 0; round < 1000; round++) {
        struct stones stones = random_stones(5 + round % 40, &random);
        const struct cell_set fouls = gomoku_fouls(stones);
        for (int cell = 0; cell < stones.size * stones.size; cell++) {
            const bool is_empty = stones.cells[cell] == DMK_EMPTY;
            const enum foul foul = is_empty ? gomoku_foul(&stones, cell) : FOUL_NONE;
            assert_int_equal(cell_set_has(&fouls, cell), foul != FOUL_NONE);
            seen[foul]++;
        }
    }
    for (int foul = 0; foul < COUNT_OF(seen); foul++) {
        assert_true(seen[foul] > 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overline_depends_on_the_game),
        cmocka_unit_test(caro_ignores_a_five_that_is_blocked_at_both_ends),
        cmocka_unit_test(a_five_ends_the_game),
        cmocka_unit_test(a_full_board_is_a_draw),
        cmocka_unit_test(a_three_that_cannot_become_a_straight_four_does_not_count),
        cmocka_unit_test(a_five_outranks_an_overline),
        cmocka_unit_test(one_line_can_hold_two_fours),
        cmocka_unit_test(a_forbidden_move_loses_if_played),
        cmocka_unit_test(the_fouls_of_a_board_are_those_of_its_points),
        cmocka_unit_test(two_passes_in_a_row_draw),
        cmocka_unit_test(points_are_typed_in_two_ways),
        cmocka_unit_test(position_texts_are_checked),
        cmocka_unit_test(editing_keeps_the_result_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
