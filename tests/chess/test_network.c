/* The search's evaluator, driven as the search drives it. */
#define CHESS_FAST 0

#include "chess/engine/evaluate.h"
#include "nn/weights.h"
#include "support/testing.h"

enum { GAMES = 60, PLIES = 150 };

static int score_from_scratch(const struct network *network, const struct position *position)
{
    struct features features = {0};
    chess_learner.features(position, &features);
    return network_evaluate(network, &features);
}

static struct move choose_move(const struct position *position, struct random *random)
{
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    struct move move = NO_MOVE;
    if (legal.count > 0) {
        const bool passes = random_below(random, 20) == 0 && !in_check(board_of(&position->setup));
        move = passes ? NULL_MOVE : legal.moves[random_below(random, (int)legal.count)];
    }
    /* Left to chance, the special moves would hardly come up. */
    for (size_t i = 0; i < legal.count; i++) {
        if (move_kind(move_narrow(legal.moves[i])) >= CASTLING && random_below(random, 2) == 0) {
            move = legal.moves[i];
        }
    }
    move_list_free(&legal);
    return move;
}

static void incremental_scores_equal_fresh_ones(void **state)
{
    (void)state;
    static struct evaluator evaluator;
    static struct position line[PLIES + 1];
    struct settings settings = test_settings("chess960");
    struct network network;
    assert_int_equal(weights_built_in(settings.game, &network, NULL), DMK_OK);
    assert_non_null(network.rows);

    struct random random = {1};
    for (settings.seed = 0; settings.seed < GAMES; settings.seed++) {
        assert_ok(position_start(&line[0], &settings, NULL), NULL);
        evaluator_start(&evaluator, &network, board_of(&line[0].setup));
        for (int ply = 1; ply <= PLIES; ply++) {
            const struct move move = choose_move(&line[ply - 1], &random);
            if (!move_exists(move)) {
                break;
            }
            line[ply] = line[ply - 1];
            assert_ok(position_advance(&line[ply], move, NULL), NULL);
            const struct chess_board *board = board_of(&line[ply].setup);
            evaluator_push(&evaluator, ply, board,
                           move_is_null(move) ? NO_CHESS_MOVE : move_narrow(move));
            /* Plies that are not asked for must be caught up with later. */
            if (random_below(&random, 3) == 0 && !has_bare_king(board)) {
                assert_int_equal(evaluator_score(&evaluator, ply),
                                 score_from_scratch(&network, &line[ply]));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(incremental_scores_equal_fresh_ones)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
