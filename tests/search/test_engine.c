#include "games/catalogue.h"
#include "search/engine.h"
#include "support/testing.h"

static int make_engine(void **state)
{
    struct engine *engine = NULL;
    const bool made =
        engine_create(&engine, NULL) == DMK_OK && engine_set_hash(engine, 2, NULL) == DMK_OK;
    *state = engine;
    return made ? 0 : -1;
}

static int destroy_engine(void **state)
{
    engine_destroy(*state);
    return 0;
}

static struct report search(struct engine *engine, struct search_request request)
{
    struct report report;
    struct fault fault;
    assert_ok(engine_search(engine, &request, &report, &fault), &fault);
    return report;
}

static void assert_line_is_legal(struct position position, const struct line *line)
{
    struct move_list legal = {0};
    assert_true(line->length > 0);
    for (int i = 0; i < line->length; i++) {
        assert_ok(position_moves(&position, &legal, NULL), NULL);
        assert_true(move_list_has(&legal, line->moves[i]));
        assert_ok(position_advance(&position, line->moves[i], NULL), NULL);
    }
    move_list_free(&legal);
}

static void every_level_of_every_game_moves_legally(void **state)
{
    for (int i = 0; i < catalogue_count(); i++) {
        struct position position = test_position(catalogue_game(i)->name, NULL);
        for (int level = 1; level <= LEVEL_COUNT && !position_outcome(&position, 1).ending;
             level++) {
            const struct report report =
                search(*state, (struct search_request){
                                   .position = &position, .level = level, .limits.nodes = 500});
            assert_line_is_legal(position, &report.lines[0].line);
            assert_ok(position_advance(&position, report_best_move(&report), NULL), NULL);
        }
    }
}

static void a_node_limit_is_kept_and_repeats(void **state)
{
    static const char *const games[] = {"chess", "international", "renju"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct position position = test_position(games[i], NULL);
        if (i == 2) {
            test_play(&position, "h8 i9 j10 g9");
        }
        const struct search_request request = {.position = &position, .limits.nodes = 5003};
        engine_forget(*state);
        const struct report first = search(*state, request);
        const struct scored_line line = first.lines[0];
        assert_int_equal(first.nodes, 5003);
        engine_forget(*state);
        const struct report second = search(*state, request);
        assert_int_equal(second.lines[0].score, line.score);
        assert_memory_equal(second.lines[0].line.moves, line.line.moves,
                            (size_t)line.line.length * sizeof(struct move));
    }
}

static void several_lines_are_distinct_and_in_order(void **state)
{
    const struct position position = test_position("chess", "4k3/8/8/3q1r2/4P3/8/8/4K3 w");
    const struct report report = search(
        *state,
        (struct search_request){.position = &position, .lines = MAX_LINES, .limits.depth = 5});
    assert_int_equal(report.line_count, 4);
    assert_true(move_equals(report_best_move(&report), test_move(&position, "exd5")));
    for (int i = 1; i < report.line_count; i++) {
        assert_true(report.lines[i].score <= report.lines[i - 1].score);
        assert_false(move_equals(report.lines[i].line.moves[0], report.lines[i - 1].line.moves[0]));
        assert_line_is_legal(position, &report.lines[i].line);
    }
}

static void only_the_named_moves_are_searched(void **state)
{
    const struct position position = test_position("chess", NULL);
    struct move move = test_move(&position, "Nh3");
    const struct move_list only = {.moves = &move, .count = 1};
    const struct report report = search(
        *state, (struct search_request){.position = &position, .only = &only, .limits.depth = 3});
    assert_true(move_equals(report_best_move(&report), move));
    assert_int_equal(report.depth, 3);
}

static void a_forced_move_comes_at_once_in_play(void **state)
{
    const struct position position = test_position("draughts", "W:W28,45,46:B23,1,2,3");
    const struct search_request request = {.position = &position, .limits.time_left_ms = 3600000};
    assert_int_equal(search(*state, request).depth, 1);
}

static void a_weak_level_varies_with_its_seed_alone(void **state)
{
    const struct position position = test_position("chess", NULL);
    struct move_list chosen = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        const struct search_request request = {.position = &position, .level = 3, .seed = seed};
        const struct report first = search(*state, request);
        const struct move move = report_best_move(&first);
        search(*state, (struct search_request){.position = &position, .limits.nodes = 1000});
        const struct report second = search(*state, request);
        assert_true(move_equals(report_best_move(&second), move));
        if (!move_list_has(&chosen, move)) {
            move_list_add(&chosen, move);
        }
    }
    assert_true(chosen.count >= 4);
    move_list_free(&chosen);
}

static void a_finished_game_has_no_search(void **state)
{
    const struct position position = test_position("chess", "7k/5Q2/6K1/8/8/8/8/8 b");
    struct report report;
    const struct search_request request = {.position = &position};
    assert_int_equal(engine_search(*state, &request, &report, NULL), DMK_GAME_OVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_of_every_game_moves_legally),
        cmocka_unit_test(a_node_limit_is_kept_and_repeats),
        cmocka_unit_test(several_lines_are_distinct_and_in_order),
        cmocka_unit_test(only_the_named_moves_are_searched),
        cmocka_unit_test(a_forced_move_comes_at_once_in_play),
        cmocka_unit_test(a_weak_level_varies_with_its_seed_alone),
        cmocka_unit_test(a_finished_game_has_no_search),
    };
    return cmocka_run_group_tests(tests, make_engine, destroy_engine);
}
