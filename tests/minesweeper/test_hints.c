#include <math.h>

#include "boards.h"
#include "minesweeper/solver/solver.h"

static void assert_hint(const char *text, const char *move, int score, const char *part_of_advice)
{
    const struct position position = test_position("minesweeper", text);
    const struct verdict hint = hint_for(&position);
    assert_message_contains(&hint.advice, part_of_advice);
    assert_string_equal(position_move_text(&position, hint.move, NOTATION_CANONICAL).text, move);
    assert_int_equal(hint.score, score);
}

static void a_safe_cell_comes_with_its_simplest_reason(void **state)
{
    (void)state;
    assert_hint("###/###/### 2 classic", "a3", 0, "the first cell always is");
    assert_hint(".##/### 1", "b2", 0, "a2 is blank");
    assert_hint("1#1## 2", "d1", 0, "the 1 on c1 has its mine, which must be on b1");
    assert_hint("11##/#### 2", "c2", 0, "to satisfy the 1 on a2, every mine that the 1 on b2");
    assert_hint("1##/### 1", "c2", 0, "count the mines");
    assert_hint("#1#1# 1", "a1", 0, "every arrangement");
}

static void a_guess_comes_with_its_risk(void **state)
{
    (void)state;
    assert_hint("1#/1# 1", "b2", -500, "One of b2 and b1 is a mine");
    assert_hint("1#/## 1", "b2", -333, "33.3% chance of a mine");
}

static void flags_are_not_trusted(void **state)
{
    (void)state;
    assert_hint("1#1F# 2", "unflag:d1", 0, "must be on b1. Take its flag off first");
    assert_hint("1#/F# 1", "b2", -333, "No cell is surely safe");
}

static void chances_cover_every_covered_cell(void **state)
{
    (void)state;
    const struct position position = test_position("minesweeper", "1#1F### 2");
    const int16_t expected[] = {NO_CHANCE, CERTAIN, NO_CHANCE, 0, 333, 333, 333, NO_CHANCE};
    struct chances chances;
    assert_ok(view_chances(&chances, &position, NULL), NULL);
    assert_true(chances.exact);
    assert_memory_equal(chances.per_mille, expected, sizeof expected);
}

/* The risks around each number must add up to it, and all of them to the count of mines. */
static void assert_exact_and_consistent(const struct position *position)
{
    struct knowledge knowledge;
    struct odds odds;
    minefield_knowledge(&position->setup, &knowledge);
    assert_int_equal(solver_odds(&knowledge, &odds), COUNT_EXACT);
    double total = 0;
    for (int cell = 0; cell < setup_cell_count(&position->setup); cell++) {
        if (knowledge.cells[cell] == CELL_UNKNOWN) {
            total += odds.risk[cell];
        } else if (knowledge_is_number(&knowledge, cell)) {
            const struct neighbours around = knowledge_unknown_around(&knowledge, cell);
            double sum = 0;
            for (int i = 0; i < around.count; i++) {
                sum += odds.risk[around.cells[i]];
            }
            assert_true(fabs(sum - knowledge_lacking(&knowledge, cell)) < 1e-9);
        } else {
            assert_int_equal(knowledge.cells[cell] == CELL_MINE, has_mine(position, cell));
        }
    }
    assert_true(fabs(total - knowledge.mines_left) < 1e-6);
}

/* The largest board, with the safe cells opened at every so many rows and columns. */
static struct position lattice(const char *options, int row_step, int column_step)
{
    struct position position;
    struct settings settings = test_settings("minesweeper width=40 height=30 boards=classic");
    assert_ok(settings_read(&settings, span_of(options), NULL), NULL);
    assert_ok(position_start(&position, &settings, NULL), NULL);
    for (int row = 1; row < MAX_ROWS; row += row_step) {
        for (int column = 1; column < MAX_COLUMNS; column += column_step) {
            const int cell = cell_at(&position.setup, row, column);
            if (minefield_tile(&position.setup, cell) == TILE_COVERED) {
                open_cell(&position, cell);
            }
        }
    }
    return position;
}

static void the_longest_frontiers_are_counted_exactly(void **state)
{
    (void)state;
    const struct position cases[] = {
        lattice("mines=600", MAX_ROWS, MAX_COLUMNS), /* more arrangements than a double holds */
        lattice("mines=600", 3, 3),
        lattice("mines=400", 3, 2),
        lattice("mines=250", 3, 1),
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_exact_and_consistent(&cases[i]);
    }
}

static void a_tangle_gets_estimates_and_says_so(void **state)
{
    (void)state;
    struct position position = lattice("mines=400", 2, 2);
    struct chances chances;
    struct verdict hint = hint_for(&position);
    for (; hint.score == 0; hint = hint_for(&position)) {
        assert_ok(position_advance(&position, hint.move, NULL), NULL);
    }
    assert_message_contains(&hint.advice, "estimated");
    assert_ok(view_chances(&chances, &position, NULL), NULL);
    assert_false(chances.exact);

    int total = 0;
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        assert_int_not_equal(chances.per_mille[cell], has_mine(&position, cell) ? 0 : CERTAIN);
        total += max_int(chances.per_mille[cell], 0);
    }
    assert_in_range(total / CERTAIN, 390, 410);

    struct position copy = test_position("minesweeper", text_of(&position, FOR_PLAYERS).text);
    struct fault fault;
    assert_int_equal(position_advance(&copy, hint.move, &fault), DMK_TOO_LARGE);
    assert_message_contains(&fault.cause, "too tangled");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_safe_cell_comes_with_its_simplest_reason),
        cmocka_unit_test(a_guess_comes_with_its_risk),
        cmocka_unit_test(flags_are_not_trusted),
        cmocka_unit_test(chances_cover_every_covered_cell),
        cmocka_unit_test(the_longest_frontiers_are_counted_exactly),
        cmocka_unit_test(a_tangle_gets_estimates_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
