/* Boards on which the captures take a million jumps to list. */
#include "draughts/moves/generator.h"
#include "draughts/moves/kept_captures.h"
#include "search/runner.h"
#include "support/testing.h"

#define CROWD                                                                                      \
    ":WK22,K54:BK3,K5,K7,K10,K12,K14,K17,K20,K23,K26,K28,K30,K31,K32,K33,K35,K37,K39,K42,K44,K46," \
    "K48,K49,K50,K51,K53,K55,K58,K60"

static void assert_moves_are_the_generators(const struct position *position)
{
    struct move_list listed = {0};
    struct move_list generated = {0};
    assert_ok(position_moves(position, &listed, NULL), NULL);
    draughts_add_moves(draughts_variant(position_game(position)), draughts_board(&position->setup),
                       &generated);
    assert_int_equal(listed.count, generated.count);
    assert_memory_equal(listed.moves, generated.moves, listed.count * sizeof(struct move));
    move_list_free(&listed);
    move_list_free(&generated);
}

static void validation_keeps_the_captures_until_the_board_changes(void **state)
{
    (void)state;
    static const char *const boards[][2] = {
        {"turkish", "W" CROWD},
        {"turkish", "W:WK8:BK1,K5,K7,K14,K16,K17,K19,K21,K23,K26,K30,K31,K32,K33,K35,K36,K39,K42,"
                    "K46,K48,K51,K53,K55,K58,K62"},
        {"canadian", "W:WK72:B7-11,19-23,31-35,43-47,55-59"},
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const struct position position = test_position(boards[i][0], boards[i][1]);
        struct move_list kept = {0};
        assert_true(draughts_add_kept_captures(&position.setup, &kept));
        assert_moves_are_the_generators(&position);

        struct position changed = position;
        position_play(&changed, kept.moves[0]);
        assert_moves_are_the_generators(&changed);
        changed = position;
        assert_ok(setup_set_turn(&changed.setup, DMK_BLACK, NULL), NULL);
        assert_moves_are_the_generators(&changed);
        move_list_free(&kept);
    }
}

/* Jumps count as nodes, so the nodes show how far the listing went. */
static void a_stop_cuts_a_listing_short(void **state)
{
    (void)state;
    const struct position position = test_position("turkish", "B" CROWD);
    struct search_signals signals = {.stop = true};
    const struct search_request request = {
        .position = &position, .limits.infinite = true, .signals = &signals};
    struct engine *engine = NULL;
    struct report report;
    assert_ok(engine_create(&engine, NULL), NULL);
    assert_ok(engine_search(engine, &request, &report, NULL), NULL);
    assert_true(report.nodes < FIRST_ITERATION_NODES / 4);
    test_move(&position,
              position_move_text(&position, report_best_move(&report), NOTATION_CANONICAL).text);
    engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(validation_keeps_the_captures_until_the_board_changes),
        cmocka_unit_test(a_stop_cuts_a_listing_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
