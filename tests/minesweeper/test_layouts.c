#include "boards.h"

static void a_classic_board_spares_only_the_first_cell(void **state)
{
    (void)state;
    enum { BOARDS = 2000, FIRST = 4 };
    int times_mined[9] = {0};
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        struct position position = seeded_start("width=3 height=3 mines=2 boards=classic", seed);
        open_cell(&position, FIRST);
        for (int cell = 0; cell < COUNT_OF(times_mined); cell++) {
            times_mined[cell] += has_mine(&position, cell);
        }
    }
    for (int cell = 0; cell < COUNT_OF(times_mined); cell++) {
        if (cell == FIRST) {
            assert_int_equal(times_mined[cell], 0);
        } else {
            assert_in_range(times_mined[cell], BOARDS / 4 - 80, BOARDS / 4 + 80);
        }
    }
}

static void the_fullest_board_is_won_at_once(void **state)
{
    (void)state;
    struct position position = seeded_start("width=40 height=30 mines=1199 boards=classic", 1);
    test_play(&position, "an30");
    assert_int_equal(position_outcome(&position, 1).winner, DMK_WHITE);
}

static void assert_won_without_a_guess(const char *options, uint64_t seed)
{
    struct random random = {seed};
    struct position position = seeded_start(options, seed);
    const int first = random_below(&random, setup_cell_count(&position.setup));
    open_cell(&position, first);
    assert_int_equal(setup_piece(&position.setup, first), DMK_EMPTY);
    assert_ok(minesweeper_validate(&position.setup, NULL), NULL);
    while (!is_over(&position)) {
        const struct verdict hint = hint_for(&position);
        assert_int_equal(hint.score, 0);
        assert_ok(position_advance(&position, hint.move, NULL), NULL);
    }
    assert_int_equal(position_outcome(&position, 1).winner, DMK_WHITE);
}

static void no_guess_boards_need_no_guess(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_won_without_a_guess("difficulty=beginner", seed);
        assert_won_without_a_guess("difficulty=intermediate", seed);
        assert_won_without_a_guess("difficulty=expert", seed);
    }
}

static void the_densest_no_guess_boards_can_be_made(void **state)
{
    (void)state;
    assert_won_without_a_guess("mines=28", 1);
    assert_won_without_a_guess("difficulty=expert mines=168", 1);
    assert_won_without_a_guess("width=40 height=30 mines=420", 1);
}

static struct board_text dealt_from(uint64_t seed)
{
    struct position position = seeded_start("difficulty=expert", seed);
    test_play(&position, "h8");
    return text_of(&position, FOR_STORAGE);
}

static void the_seed_decides_the_layout(void **state)
{
    (void)state;
    assert_string_equal(dealt_from(5).text, dealt_from(5).text);
    assert_string_not_equal(dealt_from(5).text, dealt_from(6).text);
}

static void assert_settings_refused(const char *game, const char *part_of_cause)
{
    const struct settings settings = test_settings(game);
    struct position position;
    struct fault fault;
    assert_int_equal(position_start(&position, &settings, &fault), DMK_BAD_ARGUMENT);
    assert_message_contains(&fault.cause, part_of_cause);
}

static void impossible_settings_are_refused(void **state)
{
    (void)state;
    assert_settings_refused("minesweeper mines=81 boards=classic", "room for 80 mines, not 81");
    assert_settings_refused("minesweeper mines=29", "can have 28 mines, not 29");
}

/* Any cell of a 2x2 board shows a 1, which tells nothing. */
static void a_hopeless_search_ends_and_changes_nothing(void **state)
{
    (void)state;
    struct position position = seeded_start("width=2 height=2 mines=1", 3);
    struct fault fault;
    assert_int_equal(position_advance(&position, test_move(&position, "a1"), &fault), DMK_REFUSED);
    assert_message_contains(&fault.cause, "no board that needs no guess was found from a1");
    assert_string_equal(text_of(&position, FOR_STORAGE).text, "##/## 1 no-guess seed=3");
}

/* Two regions and an interior, whose shares of the mines depend on each other. */
static void a_board_from_a_players_text_is_dealt_by_its_odds(void **state)
{
    (void)state;
    enum { DEALS = 3000, LEEWAY = 35 };
    const struct position start = test_position("minesweeper", "######2/#2#####/##1#### 5");
    int times_mined[21] = {0};
    for (uint64_t seed = 0; seed < DEALS; seed++) {
        struct position position = start;
        minefield_edit(&position.setup)->seed = seed;
        test_play(&position, "flag:a1");
        assert_ok(minesweeper_validate(&position.setup, NULL), NULL);
        for (int cell = 0; cell < COUNT_OF(times_mined); cell++) {
            times_mined[cell] += has_mine(&position, cell);
        }
    }
    struct chances chances;
    assert_ok(view_chances(&chances, &start, NULL), NULL);
    for (int cell = 0; cell < COUNT_OF(times_mined); cell++) {
        const int expected = max_int(chances.per_mille[cell], 0);
        assert_in_range(times_mined[cell] * CERTAIN / DEALS, max_int(expected - LEEWAY, 0),
                        expected + LEEWAY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_classic_board_spares_only_the_first_cell),
        cmocka_unit_test(the_fullest_board_is_won_at_once),
        cmocka_unit_test(no_guess_boards_need_no_guess),
        cmocka_unit_test(the_densest_no_guess_boards_can_be_made),
        cmocka_unit_test(the_seed_decides_the_layout),
        cmocka_unit_test(impossible_settings_are_refused),
        cmocka_unit_test(a_hopeless_search_ends_and_changes_nothing),
        cmocka_unit_test(a_board_from_a_players_text_is_dealt_by_its_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
