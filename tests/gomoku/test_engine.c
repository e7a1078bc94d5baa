#include "gomoku/opening.h"
#include "positions.h"

static const char *const games[] = {"gomoku", "gomoku-standard", "renju", "caro",
                                    "caro five=exact"};

static struct analysis analyse_in_a_hurry(const struct position *position, uint64_t nodes)
{
    return analyse(
        (struct search_request){.position = position, .limits = {.nodes = nodes, .hurry = true}});
}

static void assert_best_move(const struct position *position, const struct analysis *analysis,
                             const char *expected)
{
    const struct move best = analysis->best.line.moves[0];
    assert_string_equal(position_move_text(position, best, NOTATION_CANONICAL).text, expected);
}

static void it_blocks_a_four_at_once_unless_it_has_a_five(void **state)
{
    (void)state;
    const struct position threatened = position_after("gomoku", "a1 h8 g8 i8 a3 j8 a5 k8");
    const struct analysis block = analyse_in_a_hurry(&threatened, 1000000);
    assert_best_move(&threatened, &block, "l8");
    assert_in_range(block.nodes, 0, 100);

    const struct position winning = position_after("gomoku", "a1 h8 g8 i8 a2 j8 a3 o1 a4 k8");
    const struct analysis five = analyse_in_a_hurry(&winning, 1000000);
    assert_best_move(&winning, &five, "a5");
    assert_int_equal(five.best.score, score_win_at(1));
}

static void it_answers_at_once_when_the_only_block_is_forbidden(void **state)
{
    (void)state;
    const struct position position = position_after("renju", "f8 i7 g8 j6 h9 k5 h10 a1 m3 l4");
    const struct analysis analysis = analyse_in_a_hurry(&position, 1000000);
    assert_int_equal(analysis.best.score, score_loss_at(2));
    assert_line_mates(&position, &analysis.best);
    assert_in_range(analysis.nodes, 0, 100);
}

static void white_drives_black_onto_a_forbidden_point(void **state)
{
    (void)state;
    const struct position position = position_after("renju", "f8 l4 g8 j6 h9 k5 h10 a1 m3");
    const struct analysis analysis = analyse_in_a_hurry(&position, 5000);
    assert_best_move(&position, &analysis, "i7");
    assert_int_equal(analysis.best.score, score_win_at(3));
    assert_line_mates(&position, &analysis.best);
}

static void in_caro_it_encloses_two_fives_with_one_stone(void **state)
{
    (void)state;
    const struct position position = test_position("caro", "9/9/9/9/o1xxxx3/9/9/9/o1o5o w");
    const struct analysis analysis = analyse_in_a_hurry(&position, 1000);
    assert_best_move(&position, &analysis, "g5");
    assert_false(score_is_mate(analysis.best.score));
}

static void it_passes_when_nothing_else_is_legal(void **state)
{
    (void)state;
    const struct position position =
        test_position("renju", "xxx1xx/ooxoox/xxooxo/ooxxoo/xxooxx/ooxxoo b");
    assert_legal_moves(&position, "pass");
    const struct analysis analysis = analyse_in_a_hurry(&position, 1000);
    assert_best_move(&position, &analysis, "pass");
}

static void it_answers_a_pass_with_a_pass_unless_it_stands_better(void **state)
{
    (void)state;
    const char *const lost[] = {"h8 a1 h9 a15 h10 o1 h11 o15 pass",
                                "h8 h7 h9 a15 h10 o1 h11 o15 pass",
                                "h8 a1 h9 a15 i8 o1 i9 o15 pass"};
    for (int i = 0; i < COUNT_OF(lost); i++) {
        const struct position position = position_after("renju", lost[i]);
        const struct analysis analysis = analyse_in_a_hurry(&position, 5000);
        assert_best_move(&position, &analysis, "pass");
        assert_int_equal(analysis.best.score, SCORE_DRAW);
    }
    const struct position won = position_after("renju", "a1 h8 a15 h9 o1 h10 pass");
    assert_int_equal(analyse_in_a_hurry(&won, 5000).best.score, score_win_at(3));
}

/* The engine plays both sides. A claimed mate must come with its line, and must come true. */
static void claimed_wins_come_true_under_each_rule(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct position position = position_after(games[i], "h8 a1 i9 o1 i7");
        dmk_colour claimed = DMK_NOBODY;
        while (position_outcome(&position, 1).ending == NULL) {
            const struct scored_line best = analyse_in_a_hurry(&position, 8000).best;
            const dmk_colour mover = position_turn(&position).colour;
            if (score_is_mate(best.score)) {
                assert_line_mates(&position, &best);
            }
            if (score_is_mate(best.score) && claimed == DMK_NOBODY) {
                claimed = best.score > 0 ? mover : opposite(mover);
            }
            position_play(&position, best.line.moves[0]);
        }
        assert_int_equal(claimed, DMK_BLACK);
        assert_int_equal(position_outcome(&position, 1).winner, DMK_BLACK);
    }
}

/* By the rules alone: whether `winner` can force a win within so many plies. */
static bool wins_within(const struct position *position, dmk_colour winner, int plies)
{
    const struct outcome outcome = position_outcome(position, 1);
    if (outcome.ending != NULL || plies == 0) {
        return outcome.winner == winner;
    }
    const bool attacks = position_turn(position).colour == winner;
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    bool wins = !attacks;
    for (size_t i = 0; i < legal.count && wins != attacks; i++) {
        struct position next = *position;
        position_play(&next, legal.moves[i]);
        wins = wins_within(&next, winner, plies - 1);
    }
    move_list_free(&legal);
    return wins;
}

/* At the weakest levels too: what they overlook must not pass for a proof. */
static void mate_scores_agree_with_brute_force(void **state)
{
    (void)state;
    enum { SIDE = 7, GAPS = 11, LONGEST = 7 };
    struct random random = {4};
    int deep_mates = 0;
    for (int round = 0; round < 600; round++) {
        struct position position = test_position(games[round % COUNT_OF(games)], "7/7/7/7/7/7/7 b");
        scatter_stones(&position, SIDE * SIDE - GAPS - round % 2, &random);
        const struct search_request request = {
            .position = &position, .limits.nodes = 1000, .level = round % 5};
        const struct scored_line best = analyse(request).best;
        const int plies = score_mate_plies(best.score);
        const dmk_colour mover = position_turn(&position).colour;
        if (plies <= LONGEST) {
            assert_true(wins_within(&position, best.score > 0 ? mover : opposite(mover), plies));
            deep_mates += plies > 2;
        }
    }
    assert_true(deep_mates > 10);
}

static struct position play_opening(const char *game, uint64_t seed)
{
    struct position position = test_position(game, NULL);
    while (gomoku_in_opening(gomoku_of(&position.setup))) {
        const struct search_request request = {
            .position = &position, .limits.nodes = 6000, .seed = seed};
        const struct move move = analyse(request).best.line.moves[0];
        test_play(&position, position_move_text(&position, move, NOTATION_CANONICAL).text);
    }
    return position;
}

static void it_plays_through_each_opening_rule_in_varied_ways(void **state)
{
    (void)state;
    const char *const ruled[] = {"gomoku opening=swap2", "renju opening=soosorv8",
                                 "renju opening=taraguchi10", "caro opening=soosorv8 size=5"};
    for (int i = 0; i < COUNT_OF(ruled); i++) {
        const struct position first = play_opening(ruled[i], 1);
        const struct position second = play_opening(ruled[i], 2);
        assert_int_not_equal(position_key(&first), position_key(&second));
    }
}

static void it_chooses_the_better_side_and_the_worse_offer(void **state)
{
    (void)state;
    const char *const cases[][3] = {
        {"gomoku opening=swap2", "h8 a1 h9", "swap"},
        {"gomoku opening=swap2", "a1 h8 o15", "stay"},
        {"gomoku opening=swap2", "h8 a1 h9 add o1 i8", "stay"},
        {"renju opening=soosorv8", "h8 h9 i9 stay a1 2 stay i8 o15", "o15"},
        {"renju opening=soosorv8", "h8 h9 i9 stay a1 8", "stay"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = position_after(cases[i][0], cases[i][1]);
        const struct analysis analysis = analyse_in_a_hurry(&position, 20000);
        assert_best_move(&position, &analysis, cases[i][2]);
    }
}

static void a_search_bound_by_nodes_repeats_exactly(void **state)
{
    (void)state;
    const struct position position = position_after("renju", "h8 i9 j6 g9 h9 h10");
    struct engine *engine = NULL;
    assert_ok(engine_create(&engine, NULL), NULL);
    const struct search_request request = {.position = &position, .limits.soft_nodes = 20000};
    struct report first;
    struct report second;
    assert_ok(engine_search(engine, &request, &first, NULL), NULL);
    const int score = first.lines[0].score;
    engine_forget(engine);
    assert_ok(engine_search(engine, &request, &second, NULL), NULL);
    assert_int_equal(second.nodes, first.nodes);
    assert_int_equal(second.lines[0].score, score);
    engine_destroy(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_blocks_a_four_at_once_unless_it_has_a_five),
        cmocka_unit_test(it_answers_at_once_when_the_only_block_is_forbidden),
        cmocka_unit_test(white_drives_black_onto_a_forbidden_point),
        cmocka_unit_test(in_caro_it_encloses_two_fives_with_one_stone),
        cmocka_unit_test(it_passes_when_nothing_else_is_legal),
        cmocka_unit_test(it_answers_a_pass_with_a_pass_unless_it_stands_better),
        cmocka_unit_test(claimed_wins_come_true_under_each_rule),
        cmocka_unit_test(mate_scores_agree_with_brute_force),
        cmocka_unit_test(it_plays_through_each_opening_rule_in_varied_ways),
        cmocka_unit_test(it_chooses_the_better_side_and_the_worse_offer),
        cmocka_unit_test(a_search_bound_by_nodes_repeats_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
