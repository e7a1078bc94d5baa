#include "gomoku/features.h"
#include "support/testing.h"
#include "train/dataset.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repeated_features_are_pooled_once_and_the_best_move_comes_first),
        cmocka_unit_test(a_best_move_that_is_not_listed_teaches_no_order),
        cmocka_unit_test(outcomes_are_the_result_or_a_fading_mean_of_later_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
