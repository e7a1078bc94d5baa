/* The network's features, and its evaluation in the search. */
#include <stdlib.h>

#include "base/cpu.h"
#include "draughts/engine/trained.h"
#include "games/catalogue.h"
#include "support/testing.h"

enum { GAMES = 20, SPREAD = 100 };

/* Random weights, so that every feature shows in the score. The caller frees the result. */
static weight *make_network(const struct game *game, struct random *random, struct network *network)
{
    const struct network_shape shape = draughts_learner.shape(game);
    const struct network_layout layout = network_layout_of(&shape);
    const size_t lines = layout.count * sizeof(weight) / NETWORK_ALIGNMENT + 1;
    weight *weights = aligned_alloc(NETWORK_ALIGNMENT, lines * NETWORK_ALIGNMENT);
    assert_non_null(weights);
    for (size_t i = 0; i < layout.count; i++) {
        weights[i] = (weight)(random_below(random, 2 * SPREAD + 1) - SPREAD);
    }
    *network = (struct network){.shape = shape,
                                .rows = weights,
                                .hidden_bias = weights + layout.hidden_bias,
                                .outputs = weights + layout.outputs,
                                .output_bias = weights + layout.output_bias,
                                .direct = weights + layout.direct};
    network->shape.scale = DIRECT_ONE; /* nothing is lost in rounding */
    return weights;
}

static int score_from_scratch(const struct network *network, const struct position *position)
{
    struct features features = {0};
    draughts_learner.features(position, &features);
    assert_in_range(features.bucket, 0, network->shape.buckets - 1);
    for (int side = MOVER; side <= OTHER; side++) {
        for (int i = 0; i < features.count[side]; i++) {
            assert_in_range(features.active[side][i], 0, network->shape.features - 1);
        }
    }
    return network_evaluate(network, &features);
}

/* Some positions go unscored, as in a search. Each game begins far from where the last ended. */
static void follow_random_game(struct trained_evaluator *evaluator, const struct network *network,
                               const struct game *game, struct random *random)
{
    struct position position = test_position(game->name, NULL);
    struct move_list legal = {0};
    while (position_outcome(&position, 1).ending == NULL) {
        assert_ok(position_moves(&position, &legal, NULL), NULL);
        position_play(&position, legal.moves[random_below(random, (int)legal.count)]);
        if (random_below(random, 3) != 0) {
            assert_int_equal(draughts_trained_score(evaluator, draughts_board(&position.setup)),
                             score_from_scratch(network, &position));
        }
    }
    move_list_free(&legal);
}

static void updates_equal_a_fresh_evaluation_on_both_paths(void **state)
{
    (void)state;
    static struct trained_evaluator evaluator;
    struct random random = {1};
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (game->rules != &draughts_rules) {
            continue;
        }
        struct network network;
        weight *weights = make_network(game, &random, &network);
        draughts_trained_start(&evaluator, draughts_variant(game), &network);
        for (int round = 0; round < GAMES; round++) {
            evaluator.is_fast = round % 2 == 1 && cpu_is_fast();
            follow_random_game(&evaluator, &network, game, &random);
        }
        free(weights);
    }
}

static void both_colours_see_alike(void **state)
{
    (void)state;
    static const char *const twins[][3] = {
        {"international", "W:W28,31,46,K3:B7,19,24", "B:B23,20,5,K48:W44,32,27"},
        {"italian", "W:W18,21,K3:B7,9", "B:B15,12,K30:W26,24"},
        {"canadian", "W:W40,67,K72:B1,30", "B:B33,6,K1:W72,43"},
        {"turkish", "W:Wa2,d5,Kh8:Bb7,e6", "B:Bh7,e4,Ka1:Wg2,d3"},
    };
    struct random random = {2};
    for (int i = 0; i < COUNT_OF(twins); i++) {
        const struct position white = test_position(twins[i][0], twins[i][1]);
        const struct position black = test_position(twins[i][0], twins[i][2]);
        struct network network;
        weight *weights = make_network(position_game(&white), &random, &network);
        assert_int_equal(score_from_scratch(&network, &white),
                         score_from_scratch(&network, &black));
        free(weights);
    }
}

static void assert_patches_are_whole(const struct draughts_variant *variant)
{
    const struct feature_map map = draughts_feature_map(variant);
    uint16_t contents[MOST_PATCHES] = {0};
    assert_in_range(map.patches, 1, MOST_PATCHES);
    for (square_set squares = variant->shape->squares; squares != 0;) {
        draughts_add_to_patches(&map, DMK_WHITE, DMK_BLACK, set_pop(&squares), contents);
    }
    for (int patch = 0; patch < map.patches; patch++) {
        assert_int_equal(contents[patch], PATCH_CONTENTS - 1);
    }
}

static void every_patch_has_eight_squares(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        if (catalogue_game(i)->rules == &draughts_rules) {
            assert_patches_are_whole(draughts_variant(catalogue_game(i)));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updates_equal_a_fresh_evaluation_on_both_paths),
        cmocka_unit_test(both_colours_see_alike),
        cmocka_unit_test(every_patch_has_eight_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
