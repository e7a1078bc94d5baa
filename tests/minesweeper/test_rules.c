#include "boards.h"

/* Mines on a4, b1 and d1. */
static const char three_mines[] = "####/####/####/#### 3 classic layout=8005";

static struct position after(const char *moves)
{
    struct position position = test_position("minesweeper", three_mines);
    test_play(&position, moves);
    return position;
}

static void options_set_the_size_and_the_mines(void **state)
{
    (void)state;
    static const struct {
        const char *options;
        int columns;
        int rows;
        int mines;
    } cases[] = {
        {"", 9, 9, 10},
        {"difficulty=intermediate", 16, 16, 40},
        {"difficulty=expert", 30, 16, 99},
        {"difficulty=expert height=20", 30, 20, 99},
        {"width=40 height=30 mines=1199 boards=classic", 40, 30, 1199},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = seeded_start(cases[i].options, 1);
        assert_int_equal(position.setup.columns, cases[i].columns);
        assert_int_equal(position.setup.rows, cases[i].rows);
        assert_int_equal(minefield_of(&position.setup)->mines, cases[i].mines);
    }
}

static void a_blank_opens_its_neighbours_and_their_flags(void **state)
{
    (void)state;
    struct position position = after("b3 flag:c4");
    assert_position_text(&position, "##F#/#1##/####/#### 3");
    test_play(&position, "d4");
    assert_position_text(&position, "#1../#1../#121/#### 3");
}

static void opening_every_safe_cell_wins(void **state)
{
    (void)state;
    const struct position position = after("d4 a3 a2 a1 c1");
    const struct outcome outcome = position_outcome(&position, 1);
    assert_string_equal(outcome.ending->code, "cleared");
    assert_int_equal(outcome.winner, DMK_WHITE);
    assert_int_equal(setup_piece(&position.setup, 0), '*');
    assert_legal_moves(&position, "");
    assert_move_refused(&position, "a4", DMK_GAME_OVER, "over");
}

static void a_chord_opens_around_a_number_with_its_flags(void **state)
{
    (void)state;
    const struct position position = after("b4 flag:a4 b4");
    assert_position_text(&position, "F1../11../#121/#### 3");
}

static void a_wrong_flag_makes_a_chord_lose_and_is_marked(void **state)
{
    (void)state;
    const struct position position = after("b4 flag:a3 b4");
    const struct outcome outcome = position_outcome(&position, 1);
    assert_string_equal(outcome.ending->code, "mine");
    assert_int_equal(outcome.winner, DMK_NOBODY);

    struct view view;
    view_of_position(&view, &position);
    assert_int_equal(view.cells[0].marks, MARK_CHECK);
    assert_int_equal(view.cells[4].marks, MARK_FORBIDDEN);
    assert_int_equal(view.cells[15].piece, '*');
    assert_int_equal(view.cells[15].marks, 0);
    assert_position_text(&position, "*1../F1../#121/#### 3");
}

static void the_prompt_counts_the_mines_left(void **state)
{
    (void)state;
    const struct position position = after("b4 flag:a3 flag:a2 unflag:a3");
    struct view view;
    view_of_position(&view, &position);
    assert_message_contains(&view.prompt, "Mines left: 2");
}

static void moves_are_read_as_people_type_them(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"C3", "c3"},           {"open c3", "c3"},          {"1 2", "c3"},
        {"f c3", "flag:c3"},    {"FLAG  c3", "flag:c3"},    {"f 1 2", "flag:c3"},
        {"flag:c3", "flag:c3"}, {"unflag a1", "unflag:a1"}, {"f a1", "unflag:a1"},
    };
    const struct position position = after("b4 flag:a1");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct move move = test_move(&position, cases[i][0]);
        assert_string_equal(position_move_text(&position, move, NOTATION_CANONICAL).text,
                            cases[i][1]);
    }
}

static void refusals_name_their_cause(void **state)
{
    (void)state;
    const struct position start = seeded_start("", 1);
    assert_move_refused(&start, "f a1", DMK_ILLEGAL_MOVE, "open a cell before");

    const struct position position = after("d4 flag:a1");
    assert_move_refused(&position, "a1", DMK_ILLEGAL_MOVE, "a1 has a flag: take it off");
    assert_move_refused(&position, "flag a1", DMK_ILLEGAL_MOVE, "\"unflag a1\" takes it off");
    assert_move_refused(&position, "unflag a2", DMK_ILLEGAL_MOVE, "a2 has no flag");
    assert_move_refused(&position, "f b4", DMK_ILLEGAL_MOVE, "b4 is open");
    assert_move_refused(&position, "d4", DMK_ILLEGAL_MOVE, "nothing left to open");
    assert_move_refused(&position, "b4", DMK_ILLEGAL_MOVE, "needs 1 flag next to it");
    assert_move_refused(&position, "f e1", DMK_ILLEGAL_MOVE, "e1 is off the board");
    assert_move_refused(&position, "flag", DMK_BAD_NOTATION, "not a move");
}

static void bad_texts_name_their_fault(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"###/## 1", "row 2 from the top has 2 cells"},
        {"###//### 1", "row 2 from the top is empty"},
        {"#9#/### 1", "cell 2 of row 1"},
        {"######################################### 1", "at most 40 columns"},
        {"###/###", "number of mines"},
        {"##/## 4 classic", "room for 3 mines"},
        {"##/## 1 easy", "\"easy\" is none of"},
        {"##/## 1 seed=x", "whole number"},
        {"F#/## 1", "a2 has a flag before"},
        {"3#/## 2", "no arrangement of 2 mines"},
        {"1#/.# 1", "no arrangement of 1 mine"},
        {"##/## 1 layout=80", "1 hexadecimal digit"},
        {"##/## 1 layout=g", "1 hexadecimal digit"},
        {"##/## 1 layout=3", "has 2 mines, not 1"},
        {"### 1 layout=1", "off the board"},
        {"1#/## 1 layout=8", "disagree on a2"},
        {"2#/## 1 layout=1", "disagree on a2"},
        {"*#/## 1 layout=1", "disagree on a2"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_position_refused("minesweeper", cases[i][0], cases[i][1]);
    }
}

static void storage_holds_the_seed_and_then_the_layout(void **state)
{
    (void)state;
    const struct position start = seeded_start("width=3 height=2 mines=1", 77);
    assert_string_equal(text_of(&start, FOR_STORAGE).text, "###/### 1 no-guess seed=77");
    assert_position_text(&start, "###/### 1 no-guess");

    const struct position played = after("b4 flag:a4");
    assert_string_equal(text_of(&played, FOR_STORAGE).text, "F1##/####/####/#### 3 layout=8005");
}

/* Libraries of games store keys, so this value may never change. */
static void the_key_is_stable(void **state)
{
    (void)state;
    const struct position position = after("b4 flag:a4");
    assert_int_equal(position_key(&position), UINT64_C(0x33e899b650578eb5));
}

static void assert_same_to_players(const struct position *one, const struct position *other)
{
    assert_string_equal(text_of(one, FOR_PLAYERS).text, text_of(other, FOR_PLAYERS).text);
    assert_int_equal(position_key(one), position_key(other));

    struct view views[2];
    struct chances chances[2];
    struct move_list moves[2] = {0};
    for (int i = 0; i < 2; i++) {
        view_of_position(&views[i], i == 0 ? one : other);
        assert_ok(view_chances(&chances[i], i == 0 ? one : other, NULL), NULL);
        assert_ok(position_moves(i == 0 ? one : other, &moves[i], NULL), NULL);
    }
    assert_memory_equal(views[0].cells, views[1].cells, sizeof views[0].cells);
    assert_memory_equal(chances[0].per_mille, chances[1].per_mille, sizeof chances[0].per_mille);
    assert_int_equal(moves[0].count, moves[1].count);
    assert_memory_equal(moves[0].moves, moves[1].moves, moves[0].count * sizeof(struct move));
    assert_true(move_equals(hint_for(one).move, hint_for(other).move));
    move_list_free(&moves[0]);
    move_list_free(&moves[1]);
}

static void nothing_that_players_get_depends_on_the_mines(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct random random = {seed};
        struct position position = seeded_start("difficulty=intermediate boards=classic", seed);
        for (int i = 0; i < 5; i++) {
            open_a_safe_cell(&position, &random);
        }
        struct position twin = test_position("minesweeper", text_of(&position, FOR_PLAYERS).text);
        assert_same_to_players(&position, &twin);

        assert_ok(minesweeper_deal(&twin, hint_for(&twin).move, NULL), NULL);
        assert_ok(minesweeper_validate(&twin.setup, NULL), NULL);
        assert_string_not_equal(text_of(&twin, FOR_STORAGE).text,
                                text_of(&position, FOR_STORAGE).text);
        assert_same_to_players(&position, &twin);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_set_the_size_and_the_mines),
        cmocka_unit_test(a_blank_opens_its_neighbours_and_their_flags),
        cmocka_unit_test(opening_every_safe_cell_wins),
        cmocka_unit_test(a_chord_opens_around_a_number_with_its_flags),
        cmocka_unit_test(a_wrong_flag_makes_a_chord_lose_and_is_marked),
        cmocka_unit_test(the_prompt_counts_the_mines_left),
        cmocka_unit_test(moves_are_read_as_people_type_them),
        cmocka_unit_test(refusals_name_their_cause),
        cmocka_unit_test(bad_texts_name_their_fault),
        cmocka_unit_test(storage_holds_the_seed_and_then_the_layout),
        cmocka_unit_test(the_key_is_stable),
        cmocka_unit_test(nothing_that_players_get_depends_on_the_mines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
