#include "search/runner.h"
#include "support/testing.h"

/* An engine that used all it may on every move would still never lose on time. */
static void the_clock_is_never_overdrawn(void **state)
{
    (void)state;
    static const int64_t times[] = {1, 20, 1000, 60000, 7200000};
    static const int64_t increments[] = {0, 10, 30000};
    static const int moves_to_go[] = {0, 1, 2, 40};
    for (int i = 0; i < COUNT_OF(times) * COUNT_OF(increments) * COUNT_OF(moves_to_go); i++) {
        const struct limits limits = {.time_left_ms = times[i % COUNT_OF(times)],
                                      .increment_ms = increments[i % COUNT_OF(increments)],
                                      .moves_to_go = moves_to_go[i % COUNT_OF(moves_to_go)],
                                      .overhead_ms = 10};
        const struct budget budget = budget_of(&limits, NULL);
        assert_in_range(budget.hard_ms, 0, max_int64(limits.time_left_ms - 10, 0) * 4 / 5);
        assert_in_range(budget.planned_ms, 0, budget.hard_ms);
    }
}

static void a_level_is_bound_by_its_nodes(void **state)
{
    (void)state;
    const struct handicap handicap = {.nodes = 500, .depth = 2};
    const struct budget timed = budget_of(&(struct limits){.move_time_ms = 9000}, &handicap);
    assert_int_equal(timed.nodes, 500);
    assert_int_equal(timed.depth, 2);
    assert_int_equal(budget_of(&(struct limits){0}, NULL).nodes, DEFAULT_NODES);
    assert_true(budget_of(&(struct limits){.depth = 3}, NULL).nodes == UINT64_MAX);
}

static void doubt_buys_time(void **state)
{
    (void)state;
    const struct budget budget = budget_of(&(struct limits){.time_left_ms = 24000}, NULL);
    const struct confidence sure = {.stable_iterations = 9, .best_move_percent = 95};
    const struct confidence unsure = {.best_move_percent = 30, .score_drop = 40};
    assert_true(budget_is_spent(&budget, 0, 700, sure));
    assert_false(budget_is_spent(&budget, 0, 700, unsure));
}

/* The nodes that a halted search spends on ten tasks with extra nodes, such as the lines of mates.
 */
static uint64_t extra_nodes_searched(bool is_stopped)
{
    const struct position position = test_position("chess", NULL);
    struct search_signals signals = {.stop = is_stopped};
    const struct search_request request = {
        .position = &position, .limits.nodes = 1, .signals = &signals};
    struct search search = {.request = &request, .budget = budget_of(&request.limits, NULL)};
    struct runner runner = {0};
    runner_join(&runner, &search);
    for (int task = 0; task < 10; task++) {
        runner_allow_extra_nodes(&runner, 100000);
        while (!search_enter_node(&runner.thread)) {
        }
    }
    return runner.thread.nodes;
}

static void extra_nodes_outlast_a_node_limit_but_not_a_stop(void **state)
{
    (void)state;
    assert_in_range(extra_nodes_searched(false), 1000000, 1010000);
    assert_in_range(extra_nodes_searched(true), FIRST_ITERATION_NODES,
                    FIRST_ITERATION_NODES + 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_is_never_overdrawn),
        cmocka_unit_test(a_level_is_bound_by_its_nodes),
        cmocka_unit_test(doubt_buys_time),
        cmocka_unit_test(extra_nodes_outlast_a_node_limit_but_not_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
