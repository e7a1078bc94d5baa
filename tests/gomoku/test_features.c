/* The tables that the engine makes of a network, against the network itself. */
#include <stdlib.h>

#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/features.h"
#include "nn/accumulator.h"
#include "positions.h"

enum { SPREAD = 100, PLIES = 60 };

static const char *const games[] = {"gomoku size=22", "gomoku-standard size=9", "renju size=9",
                                    "caro size=11", "caro size=9 five=exact"};

/* Random weights, since trained ones leave many features at 0. */
static struct network random_network(weight **weights, struct random *random)
{
    const struct position position = test_position("gomoku", NULL);
    const struct network_shape shape = gomoku_learner.shape(position_game(&position));
    const struct network_layout layout = network_layout_of(&shape);
    *weights = calloc(layout.count, sizeof(weight));
    assert_non_null(*weights);
    for (size_t i = 0; i < layout.count; i++) {
        (*weights)[i] = (weight)(random_below(random, 2 * SPREAD + 1) - SPREAD);
    }
    return (struct network){.shape = shape,
                            .rows = *weights,
                            .hidden_bias = *weights,
                            .outputs = *weights,
                            .output_bias = *weights + layout.output_bias,
                            .direct = *weights + layout.direct};
}

static void assert_same_score(const struct board *board, const struct position *position,
                              const struct network *network)
{
    struct features features = {0};
    gomoku_learner.features(position, &features);
    assert_int_equal(gomoku_evaluate(board), network_evaluate(network, &features));
}

/* Urgencies are coarser than weights, so moves that the network holds close may change places. */
static int assert_same_order(const struct board *board, const struct position *position,
                             const struct network *network)
{
    struct move_choices choices = {0};
    gomoku_learner.choices(position, &choices);
    int sums[MAX_CHOICES];
    int urgencies[MAX_CHOICES];
    int compared = 0;
    for (int i = 0; i < choices.count; i++) {
        const struct move_choice *choice = &choices.items[i];
        sums[i] =
            network_direct_sum(network, (struct feature_span){choice->features, choice->count});
        urgencies[i] = gomoku_urgency(board, board_point(board, gomoku_step(choice->move)));
        for (int j = 0; j < i; j++) {
            if (abs(sums[i] - sums[j]) > CHOICE_ONE / 4) {
                assert_int_equal(urgencies[i] > urgencies[j], sums[i] > sums[j]);
                compared++;
            }
        }
    }
    return compared;
}

static void the_tables_agree_with_the_network_move_by_move(void **state)
{
    (void)state;
    struct random random = {5};
    weight *bytes = NULL;
    const struct network network = random_network(&bytes, &random);
    struct move_list legal = {0};
    int compared = 0;
    int suspects = 0;
    for (int i = 0; i < 3 * COUNT_OF(games); i++) {
        struct position position = test_position(games[i % COUNT_OF(games)], NULL);
        const struct gomoku *game = gomoku_of(&position.setup);
        struct gomoku_weights weights;
        struct board board;
        gomoku_weights_from(&network, game->rule, &weights);
        gomoku_board_load(&board, game, &weights);
        for (int ply = 0; ply < PLIES && !gomoku_is_won(game); ply++) {
            assert_same_score(&board, &position, &network);
            compared += assert_same_order(&board, &position, &network);
            suspects += board_count(&board, DMK_BLACK, THREAT_SUSPECT);

            struct undo undo;
            assert_ok(position_moves(&position, &legal, NULL), NULL);
            const struct move move = gomoku_learner.random_move(&position, &legal, &random);
            gomoku_board_play(&board, board_point(&board, gomoku_step(move)), &undo);
            position_play(&position, move);
        }
    }
    assert_true(compared > 1000 && suspects > 0);
    move_list_free(&legal);
    free(bytes);
}

static void the_standoff_names_each_sides_greatest_threat(void **state)
{
    (void)state;
    const struct {
        const char *moves;
        enum threat mover;
        enum threat waiter;
    } cases[] = {
        {"h8", THREAT_NONE, THREAT_NONE},
        {"h8 a1 h9", THREAT_NONE, THREAT_THREE},
        {"h8 c3 h9 c4 h10", THREAT_THREE, THREAT_OPEN_FOUR},
        {"h8 a1 h9 a2 h10 a3 h11", THREAT_FOUR, THREAT_FIVE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct position position = position_after("gomoku", cases[i].moves);
        struct features features = {0};
        gomoku_learner.features(&position, &features);
        assert_int_equal(features.bucket, cases[i].mover * THREAT_COUNT + cases[i].waiter);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tables_agree_with_the_network_move_by_move),
        cmocka_unit_test(the_standoff_names_each_sides_greatest_threat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
