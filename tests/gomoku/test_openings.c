#include <stdio.h>

#include "base/random.h"
#include "core/view.h"
#include "positions.h"
#include "search/engine.h"
#include "support/program.h"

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

static void offers_may_not_mirror_each_other_about_the_stones(void **state)
{
    (void)state;
    static const struct {
        const char *stones[4];
        const char *twins;
        const char *other;
    } cases[] = {
        {{"h8", "h9", "i8", "i9"}, "j8", "g9"},   {{"h8", "h9", "i9", "i8"}, "h7 j9 i10", "j8"},
        {{"h8", "h9", "i10", "i9"}, "j10", "j8"}, {{"h8", "i9", "h10", "g9"}, "i8 g10 i10", "h7"},
        {{"h8", "i8", "i9", "j9"}, "", "k9"},     {{"h8", "i8", "j9", "i9"}, "k9", "k8"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *const *stones = cases[i].stones;
        char moves[2][64];
        snprintf(moves[0], sizeof moves[0], "%s %s %s stay %s offer2 stay g8", stones[0], stones[1],
                 stones[2], stones[3]);
        snprintf(moves[1], sizeof moves[1], "%s stay %s stay %s stay %s offer10 g8", stones[0],
                 stones[1], stones[2], stones[3]);
        const char *const games[] = {"renju opening=soosorv8", "renju opening=taraguchi10"};
        for (int rule = 0; rule < COUNT_OF(games); rule++) {
            struct position position = position_after(games[rule], moves[rule]);
            struct move_list legal = {0};
            assert_ok(position_moves(&position, &legal, NULL), NULL);
            size_t left = 15 * 15 - 5;
            for (struct span twins = span_of(cases[i].twins); twins.length > 0; left--) {
                struct move move;
                assert_int_not_equal(
                    position_read_move(&position, span_take_word(&twins), NULL, &move, NULL),
                    DMK_OK);
            }
            assert_int_equal(legal.count, left);
            test_play(&position, cases[i].other);
            move_list_free(&legal);
        }
    }
}

static void the_engine_makes_every_offer_even_on_a_board_that_runs_out(void **state)
{
    (void)state;
    static const char *const openings[][2] = {
        {"renju opening=taraguchi10", "h8 stay h9 stay i9 stay i8 offer10"},
        {"renju opening=taraguchi10 size=5", "c3 stay c4 stay d4 stay d3 offer10"},
        {"renju opening=soosorv8 size=5", "c3 b3 d3 stay e3 offer8 stay"},
    };
    struct engine *engine = NULL;
    assert_ok(engine_create(&engine, NULL), NULL);
    for (int i = 0; i < COUNT_OF(openings); i++) {
        struct position position = position_after(openings[i][0], openings[i][1]);
        const int offering = position_turn(&position).seat;
        while (position_turn(&position).seat == offering) {
            const struct search_request request = {.position = &position, .limits.nodes = 500};
            struct report report;
            assert_ok(engine_search(engine, &request, &report, NULL), NULL);
            const struct move offer = report_best_move(&report);
            test_play(&position, position_move_text(&position, offer, NOTATION_CANONICAL).text);
            position = reread(&position);
        }
        assert_prompt(&position, "Keep one");
    }
    engine_destroy(engine);
}

static void recorded_games_keep_their_mirrored_offers(void **state)
{
    (void)state;
    const struct position saved =
        test_position("renju", "7/7/3oo2/3xx2/7/7/7 b opening=soosorv8:keep offers=2:c4,f4");
    assert_legal_moves(&saved, "c4 f4");

    const char *moves = "h8 h9 i8 stay i9 offer2 stay g8 j8 j8 a1";
    assert_run_fails(DAMOKU("show", "renju", "--opening=soosorv8", "--moves", moves), 1,
                     "j8 is the same as the earlier offer g8");
    const struct scratch_path file = scratch_write(
        "mirrored.pgn",
        "[Variant \"renju\"]\n"
        "[FEN \"15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 b opening=soosorv8:place\"]\n"
        "\nh8 h9 i8 stay i9 offer2 stay g8 j8 j8 a1 *\n");
    assert_contains(DAMOKU("library", "import", file.text).err, "kept as played");
    assert_contains(output_of(DAMOKU("library", "export", "--to", "moves")), moves);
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
        cmocka_unit_test(offers_may_not_mirror_each_other_about_the_stones),
        cmocka_unit_test(the_engine_makes_every_offer_even_on_a_board_that_runs_out),
        cmocka_unit_test(recorded_games_keep_their_mirrored_offers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
