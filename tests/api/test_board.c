#include <damoku/damoku.h>

#include "support/testing.h"

static dmk_board *board_of(const char *game, const char *text)
{
    dmk_board *board = NULL;
    assert_int_equal(dmk_board_new(game, "seed=1", &board, NULL), DMK_OK);
    if (text != NULL) {
        assert_int_equal(dmk_board_read(board, text, NULL), DMK_OK);
    }
    return board;
}

static int cell(const dmk_board *board, const char *name)
{
    return dmk_board_cell_named(board, name);
}

static void cells_convert_every_way_in_every_game(void **state)
{
    (void)state;
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_board *board = board_of(dmk_catalogue(i), NULL);
        const int count = dmk_board_rows(board) * dmk_board_columns(board);
        for (int index = 0; index < count; index++) {
            char name[8];
            assert_in_range(dmk_board_cell_name(board, index, name, sizeof name), 1, 7);
            assert_int_equal(cell(board, name), index);
            assert_int_equal(dmk_board_cell_at(board, dmk_board_cell_row(board, index),
                                               dmk_board_cell_column(board, index)),
                             index);
        }
        assert_int_equal(dmk_board_get(board, count), DMK_OFF_BOARD);
        assert_int_equal(dmk_board_get(board, -1), DMK_OFF_BOARD);
        assert_int_equal(dmk_board_cell_at(board, 0, dmk_board_columns(board)), DMK_NO_CELL);
        assert_int_equal(dmk_board_next_piece(board, DMK_WHITE, INT32_MAX), DMK_NO_CELL);
        dmk_board_free(board);
    }
}

static void empty_is_not_off_the_board(void **state)
{
    (void)state;
    dmk_board *board = board_of("draughts", NULL);
    assert_int_equal(dmk_board_get(board, cell(board, "28")), DMK_EMPTY);
    assert_int_equal(dmk_board_get(board, cell(board, "31")), 'w');
    assert_int_equal(dmk_board_get(board, 0), DMK_OFF_BOARD);
    assert_int_equal(DMK_OFF_BOARD, ' ');
    dmk_error error;
    assert_int_equal(dmk_board_set(board, 0, 'w', &error), DMK_BAD_ARGUMENT);
    assert_contains(error.message, "off the board");
    assert_int_equal(dmk_board_set(board, 1, 'Q', &error), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_board_set(board, 1, 'w' + 256, &error), DMK_BAD_ARGUMENT);
    dmk_board_free(board);
}

static void a_kingless_board_answers_every_query(void **state)
{
    (void)state;
    dmk_board *board = board_of("chess", NULL);
    const uint64_t start_key = dmk_board_key(board);
    assert_int_equal(dmk_board_clear(board, NULL), DMK_OK);
    assert_int_equal(dmk_board_set(board, cell(board, "a1"), 'R', NULL), DMK_OK);
    assert_int_equal(dmk_board_set(board, cell(board, "a4"), 'n', NULL), DMK_OK);

    int cells[2];
    assert_int_equal(dmk_board_targets(board, cell(board, "a1"), cells, 2), 10);
    assert_int_equal(cells[0], cell(board, "a4"));
    assert_true(dmk_board_can_capture(board, cell(board, "a1"), cell(board, "a4")));
    assert_false(dmk_board_can_enter(board, cell(board, "a1"), cell(board, "a5")));
    assert_true(dmk_board_can_enter(board, cell(board, "a4"), cell(board, "b2")));
    assert_int_equal(dmk_board_attackers(board, cell(board, "a4"), DMK_WHITE, cells, 2), 1);
    assert_int_equal(dmk_board_king(board, DMK_WHITE), DMK_NO_CELL);
    assert_false(dmk_board_in_check(board, DMK_WHITE));
    assert_true(dmk_board_evaluate(board) > 0);
    assert_int_equal(dmk_board_next_piece(board, DMK_BLACK, DMK_NO_CELL), cell(board, "a4"));
    assert_int_equal(dmk_board_next_piece(board, DMK_BLACK, cell(board, "a4")), DMK_NO_CELL);

    dmk_game *game = NULL;
    dmk_error error;
    assert_int_equal(dmk_game_from_board(board, &game, &error), DMK_BAD_POSITION);
    assert_contains(error.message, "king");

    dmk_board_reset(board);
    assert_true(dmk_board_key(board) == start_key);
    dmk_board_free(board);
}

static void check_is_seen(void **state)
{
    (void)state;
    dmk_board *board = board_of("chess", "4k3/8/8/8/8/8/8/4R1K1 b");
    assert_true(dmk_board_in_check(board, DMK_BLACK));
    assert_false(dmk_board_in_check(board, DMK_WHITE));
    dmk_board_free(board);
}

static void text_comes_out_as_from_snprintf(void **state)
{
    (void)state;
    dmk_board *board = board_of("tictactoe", "x2/1o1/3 b");
    char text[64];
    assert_int_equal(dmk_board_write(board, NULL, 0), strlen("x2/1o1/3 b"));
    assert_int_equal(dmk_board_write(board, text, 3), strlen("x2/1o1/3 b"));
    assert_string_equal(text, "x2");
    dmk_board_diagram(board, text, sizeof text);
    assert_string_equal(text, " 3  x . .\n 2  . o .\n 1  . . .\n    a b c\n");

    assert_int_equal(dmk_board_read(board, "x9", NULL), DMK_BAD_POSITION);
    assert_int_equal(dmk_board_get(board, 0), 'x');
    dmk_board_free(board);
}

static void wrong_names_and_options_are_explained(void **state)
{
    (void)state;
    dmk_board *board = NULL;
    dmk_error error;
    assert_int_equal(dmk_board_new("gomuku", NULL, &board, &error), DMK_BAD_ARGUMENT);
    assert_contains(error.message, "did you mean gomoku?");
    assert_int_equal(dmk_board_new("gomoku", "size=23", &board, &error), DMK_BAD_ARGUMENT);
    assert_contains(error.message, "from 5 to 22");
    assert_null(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_convert_every_way_in_every_game),
        cmocka_unit_test(empty_is_not_off_the_board),
        cmocka_unit_test(a_kingless_board_answers_every_query),
        cmocka_unit_test(check_is_seen),
        cmocka_unit_test(text_comes_out_as_from_snprintf),
        cmocka_unit_test(wrong_names_and_options_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
