#include "base/random.h"
#include "core/view.h"
#include "positions.h"

enum { SECOND_SEAT = 0, FIRST_SEAT = 1 };

static void assert_turn(const struct position *position, int seat, dmk_colour colour, bool swapped)
{
    const struct turn turn = position_turn(position);
    assert_int_equal(turn.seat, seat);
    assert_int_equal(turn.colour, colour);
    assert_int_equal(turn.swapped, swapped);
}

static void assert_prompt(const struct position *position, const char *part)
{
    struct view view;
    view_of_position(&view, position);
    assert_message_contains(&view.prompt, part);
}

static void swap2_has_three_paths(void **state)
{
    (void)state;
    struct position position = position_after("gomoku opening=swap2", "a1");
    assert_turn(&position, FIRST_SEAT, DMK_WHITE, false);
    test_play(&position, "h8 o15");
    assert_turn(&position, SECOND_SEAT, DMK_WHITE, false);
    assert_legal_moves(&position, "swap stay add");
    assert_move_refused(&position, "h9", DMK_ILLEGAL_MOVE, "swap (take Black)");

    struct position stayed = position;
    test_play(&stayed, "white");
    assert_turn(&stayed, SECOND_SEAT, DMK_WHITE, false);
    struct position swapped = position;
    test_play(&swapped, "black");
    assert_turn(&swapped, FIRST_SEAT, DMK_WHITE, true);

    test_play(&position, "add h9");
    assert_turn(&position, SECOND_SEAT, DMK_BLACK, false);
    test_play(&position, "h10");
    assert_turn(&position, FIRST_SEAT, DMK_WHITE, false);
    assert_legal_moves(&position, "swap stay");
    test_play(&position, "swap h11");
    assert_turn(&position, SECOND_SEAT, DMK_BLACK, true);
}

static void soosorv_offers_the_declared_number(void **state)
{
    (void)state;
    struct position position = test_position("renju opening=soosorv8", NULL);
    assert_legal_moves(&position, "h8");
    assert_move_refused(&position, "a1", DMK_ILLEGAL_MOVE, "centre point, h8");
    test_play(&position, "h8 h9");
    assert_move_refused(&position, "h11", DMK_ILLEGAL_MOVE, "outside the central 5x5");
    assert_move_refused(&position, "pass", DMK_ILLEGAL_MOVE, "Put stone 3");
    test_play(&position, "h10 swap h7");
    assert_turn(&position, FIRST_SEAT, DMK_BLACK, true);
    assert_legal_moves(&position, "offer1 offer2 offer3 offer4 offer5 offer6 offer7 offer8");
    assert_move_refused(&position, "9", DMK_ILLEGAL_MOVE, "from 1 to 8");

    test_play(&position, "2 stay g9");
    assert_turn(&position, SECOND_SEAT, DMK_BLACK, true);
    assert_prompt(&position, "2 of 2");
    assert_move_refused(&position, "g9", DMK_ILLEGAL_MOVE, "already offered");
    assert_move_refused(&position, "i9", DMK_ILLEGAL_MOVE, "earlier offer g9 under symmetry");
    test_play(&position, "g7");
    assert_marked(&position, MARK_OFFERED, "g9 g7");
    assert_turn(&position, FIRST_SEAT, DMK_BLACK, true);
    assert_legal_moves(&position, "g9 g7");
    assert_move_refused(&position, "a1", DMK_ILLEGAL_MOVE, "not one of the offered");

    test_play(&position, "g7");
    assert_turn(&position, FIRST_SEAT, DMK_WHITE, true);
    assert_position_text(&position, "15/15/15/15/15/7x7/7o7/7x7/6xo7/15/15/15/15/15/15 w swapped");
}

static void taraguchi_has_two_paths(void **state)
{
    (void)state;
    struct position position =
        position_after("renju opening=taraguchi10", "h8 swap i9 swap j8 stay");
    assert_move_refused(&position, "l8", DMK_ILLEGAL_MOVE, "outside the central 7x7");
    test_play(&position, "k8");
    assert_turn(&position, FIRST_SEAT, DMK_BLACK, false);
    assert_legal_moves(&position, "swap stay offer10");

    struct position single = position;
    test_play(&single, "swap");
    assert_move_refused(&single, "m8", DMK_ILLEGAL_MOVE, "outside the central 9x9");
    test_play(&single, "l8");
    assert_legal_moves(&single, "swap stay");
    test_play(&single, "stay a1");
    assert_turn(&single, SECOND_SEAT, DMK_BLACK, true);

    test_play(&position, "offer10 a1 a2 a3 a4 a5 a6 a7 a8 a9 a10");
    assert_legal_moves(&position, "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10");
    test_play(&position, "a7");
    assert_turn(&position, SECOND_SEAT, DMK_WHITE, false);
}

static void rules_go_by_their_usual_spellings(void **state)
{
    (void)state;
    const char *const names[][2] = {
        {"soosorv-8", "soosorv8"},       {"Soosõrv-8", "soosorv8"},    {"soosorv", "soosorv8"},
        {"taraguchi-10", "taraguchi10"}, {"taraguchi", "taraguchi10"}, {"Swap2", "swap2"},
    };
    struct settings settings = test_settings("renju");
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_ok(settings_set(&settings, span_of("opening"), span_of(names[i][0]), NULL), NULL);
        char text[64];
        struct buffer out = buffer_over(text, sizeof text);
        settings_write(&settings, &out);
        assert_contains(text, names[i][1]);
    }
    assert_int_equal(settings_read(&settings, span_of("opening=taraguchi1"), NULL),
                     DMK_BAD_ARGUMENT);
}

static void texts_hold_the_stage(void **state)
{
    (void)state;
    const struct position empty = test_position("gomoku opening=swap2", "5/5/5/5/5 b");
    assert_position_text(&empty, "5/5/5/5/5 b opening=swap2:place");
    const struct position begun = test_position("gomoku opening=swap2", "x4/5/5/5/5 w");
    assert_position_text(&begun, "x4/5/5/5/5 w");
    assert_position_refused("gomoku", "x4/5/5/5/5 w opening=swap2:choose", "swap2:choose");
    assert_position_refused("renju", "2x2/2o2/2x2/2o2/5 b opening=soosorv8:keep", "offers");
    assert_position_refused("renju", "2x2/2o2/2x2/2o2/5 b opening=soosorv8:keep offers=2:a1,e1",
                            "offers=2:a1,e1");
}

static void every_stage_reads_back(void **state)
{
    (void)state;
    const char *const games[] = {"gomoku opening=swap2", "renju opening=soosorv8 size=5",
                                 "caro opening=taraguchi10 size=6 five=exact"};
    struct random random = {1};
    struct move_list legal = {0};
    for (int round = 0; round < 90; round++) {
        struct position position = test_position(games[round % COUNT_OF(games)], NULL);
        for (int ply = 0; ply < 20 && position_outcome(&position, 1).ending == NULL; ply++) {
            assert_ok(position_moves(&position, &legal, NULL), NULL);
            assert_true(legal.count > 0);
            const struct move move = legal.moves[random_below(&random, (int)legal.count)];
            test_play(&position, position_move_text(&position, move, NOTATION_CANONICAL).text);
            position = reread(&position);
        }
    }
    move_list_free(&legal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swap2_has_three_paths),
        cmocka_unit_test(soosorv_offers_the_declared_number),
        cmocka_unit_test(taraguchi_has_two_paths),
        cmocka_unit_test(rules_go_by_their_usual_spellings),
        cmocka_unit_test(texts_hold_the_stage),
        cmocka_unit_test(every_stage_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
