#include "search/engine.h"
#include "search/minimax.h"
#include "support/testing.h"

static struct minimax_result solve(const struct position *position, int depth, bool prune)
{
    struct minimax_result result;
    const struct minimax minimax = {.depth = depth, .prune = prune};
    assert_ok(minimax_search(&minimax, position, (struct history){0}, &result, NULL), NULL);
    return result;
}

static void tic_tac_toe_is_a_draw_in_a_tree_of_known_size(void **state)
{
    (void)state;
    const struct position start = test_position("tictactoe", NULL);
    const struct minimax_result plain = solve(&start, 9, false);
    assert_int_equal(plain.score, SCORE_DRAW);
    assert_int_equal(plain.nodes, 549946);
}

static void pruning_changes_only_the_nodes(void **state)
{
    (void)state;
    static const char *const games[] = {"chess", "russian", "gomoku size=6 opening=swap2"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct position position = test_position(games[i], NULL);
        for (int ply = 0; ply < 5; ply++) {
            const struct minimax_result plain = solve(&position, 2, false);
            const struct minimax_result pruned = solve(&position, 2, true);
            assert_int_equal(pruned.score, plain.score);
            assert_true(move_equals(pruned.best, plain.best));
            assert_true(pruned.nodes <= plain.nodes);
            position_play(&position, plain.best);
        }
    }
}

/* Answers the engine's move in every way, and checks that no move of its own loses any value. */
static void challenge(struct engine *engine, struct position position, dmk_colour engine_side)
{
    if (position_outcome(&position, 1).ending != NULL) {
        assert_int_not_equal(position_outcome(&position, 1).winner, opposite(engine_side));
        return;
    }
    if (position_turn(&position).colour == engine_side) {
        struct report report;
        const struct search_request request = {.position = &position};
        assert_ok(engine_search(engine, &request, &report, NULL), NULL);
        assert_int_equal(report.lines[0].score, solve(&position, 9, true).score);
        position_play(&position, report_best_move(&report));
        challenge(engine, position, engine_side);
        return;
    }
    struct move_list legal = {0};
    assert_ok(position_moves(&position, &legal, NULL), NULL);
    for (size_t i = 0; i < legal.count; i++) {
        struct position next = position;
        position_play(&next, legal.moves[i]);
        challenge(engine, next, engine_side);
    }
    move_list_free(&legal);
}

static void the_engine_plays_tic_tac_toe_perfectly(void **state)
{
    (void)state;
    struct engine *engine = NULL;
    assert_ok(engine_create(&engine, NULL), NULL);
    challenge(engine, test_position("tictactoe", NULL), DMK_BLACK);
    challenge(engine, test_position("tictactoe", NULL), DMK_WHITE);
    engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tic_tac_toe_is_a_draw_in_a_tree_of_known_size),
        cmocka_unit_test(pruning_changes_only_the_nodes),
        cmocka_unit_test(the_engine_plays_tic_tac_toe_perfectly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
