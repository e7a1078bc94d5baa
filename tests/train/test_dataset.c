#include <stdlib.h>

#include "draughts/engine/evaluation.h"
#include "gomoku/engine/features.h"
#include "support/testing.h"
#include "train/dataset.h"
#include "train/gradient.h"

/* A game of one searched move. */
static const struct sample *only_sample(struct dataset *dataset, const char *line)
{
    assert_ok(dataset_add_game(dataset, span_of(line), NULL), NULL);
    assert_int_equal(dataset->training.count + dataset->held_out.count, 1);
    return dataset->training.count > 0 ? dataset->training.samples : dataset->held_out.samples;
}

static void repeated_features_are_pooled_once_and_the_best_move_comes_first(void **state)
{
    (void)state;
    struct position position = test_position("gomoku", "7/7/3o3/2xxo2/7/7/7 b");
    struct features features = {0};
    struct move_choices choices = {0};
    gomoku_learner.features(&position, &features);
    gomoku_learner.choices(&position, &choices);
    const struct move_choice *best = &choices.items[7];

    char line[100];
    struct buffer text = buffer_over(line, sizeof line);
    buffer_printf(&text, "7/7/3o3/2xxo2/7/7/7 b\t\t%s=5\t1\n",
                  position_move_text(&position, best->move, NOTATION_CANONICAL).text);
    struct dataset dataset = {.game = position_game(&position)};
    const struct sample *sample = only_sample(&dataset, line);

    const uint32_t *entry = dataset.pool + sample->first;
    for (int side = MOVER; side <= OTHER; side++) {
        assert_true(sample->count[side] < features.count[side] / 2);
        int total = 0;
        for (int i = 0; i < sample->count[side]; i++, entry++) {
            int times = 0;
            for (int j = 0; j < features.count[side]; j++) {
                times += features.active[side][j] == (int)pooled_feature(*entry);
            }
            assert_int_equal((int)pooled_times(*entry), times);
            total += times;
        }
        assert_int_equal(total, features.count[side]);
    }
    assert_int_equal(sample->choices, choices.count);
    assert_int_equal(entry[0], best->count);
    assert_memory_equal(entry + 1, best->features, best->count * sizeof *entry);
    dataset_free(&dataset);
}

static void a_best_move_that_is_not_listed_teaches_no_order(void **state)
{
    (void)state;
    const struct position position = test_position("gomoku", NULL);
    struct dataset dataset = {.game = position_game(&position)};
    /* Only a block answers the open three. */
    assert_int_equal(only_sample(&dataset, "7/7/3oo2/2xxx2/7/7/7 w\t\ta1=5\t1\n")->choices, 0);
    dataset_free(&dataset);
}

static void outcomes_are_the_result_or_a_fading_mean_of_later_scores(void **state)
{
    (void)state;
    const struct position start = test_position("chess", NULL);
    const struct span game = span_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\t\t"
                                     "e2e4=0 d7d5=9000 e4d5=0 g8f6=0\t2\n");
    /* The capture is no sample, but its score counts. */
    static const struct {
        int horizon;
        float outcomes[3];
    } cases[] = {{0, {1, 0, 0}}, {1, {0, 0.5F, 0}}, {2, {0.3125F, 0.375F, 0}}};

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct dataset dataset = {.game = position_game(&start), .horizon = cases[i].horizon};
        assert_ok(dataset_add_game(&dataset, game, NULL), NULL);
        const struct sample_list *list =
            dataset.training.count > 0 ? &dataset.training : &dataset.held_out;
        assert_int_equal(list->count, 3);
        for (size_t j = 0; j < list->count; j++) {
            assert_float_equal(list->samples[j].outcome, cases[i].outcomes[j], 1e-4);
        }
        dataset_free(&dataset);
    }
}

static void the_trainer_scores_a_king_hunt_as_the_engine_does(void **state)
{
    (void)state;
    static const char *const games[] = {"W:WK29,K30,K31:BK1,K5\t\t29-25=90\t2\n",
                                        "B:WK29,K30,K31:BK1,K5\t\t1-6=-90\t2\n"};
    static struct draughts_evaluator evaluator;
    const struct position start = test_position("english", NULL);
    const struct game *game = position_game(&start);
    struct model model;
    assert_ok(model_create(&model, draughts_learner.shape(game), 1, NULL), NULL);
    _Alignas(NETWORK_ALIGNMENT) static char bytes[200000];
    struct buffer file = buffer_over(bytes, sizeof bytes);
    model_write(&model, &file);
    struct network network;
    assert_ok(network_read(&network, bytes, file.length, NULL), NULL);

    for (int i = 0; i < COUNT_OF(games); i++) {
        struct dataset dataset = {.game = game};
        const struct sample *sample = only_sample(&dataset, games[i]);
        struct span line = span_of(games[i]);
        const struct settings settings = settings_preset(game, 0);
        struct position position;
        assert_ok(position_read(&position, &settings, span_take_until(&line, '\t'), NULL), NULL);
        const struct draughts_board *board = draughts_board(&position.setup);
        draughts_evaluator_root(&evaluator, draughts_variant(game), &network, board);

        assert_true(abs(sample->bonus) > 20);
        assert_float_equal(model_score(&model, sample, dataset.pool),
                           draughts_evaluate(&evaluator, 0, board), 3);
        dataset_free(&dataset);
    }
    model_free(&model);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeated_features_are_pooled_once_and_the_best_move_comes_first),
        cmocka_unit_test(a_best_move_that_is_not_listed_teaches_no_order),
        cmocka_unit_test(outcomes_are_the_result_or_a_fading_mean_of_later_scores),
        cmocka_unit_test(the_trainer_scores_a_king_hunt_as_the_engine_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
