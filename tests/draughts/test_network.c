/* The network's features, and its evaluation in the search. */
#include <stdlib.h>

#include "base/cpu.h"
#include "draughts/trained.h"
#include "games/catalogue.h"
#include "support/testing.h"

enum { GAMES = 6, SPREAD = 100 };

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

/* As a search does, it leaves some plies unscored and takes some moves back. */
static void follow_random_game(struct trained_evaluator *evaluator, const struct network *network,
                               const struct game *game, bool is_fast, struct random *random)
{
    static struct position line[MAX_PLY + 1];
    struct move_list legal = {0};
    line[0] = test_position(game->name, NULL);
    draughts_trained_root(evaluator, draughts_variant(game), network,
                          draughts_board(&line[0].setup));
    evaluator->is_fast = is_fast;
    for (int ply = 0; ply < MAX_PLY && position_outcome(&line[ply], 1).ending == NULL;) {
        ply -= ply > 0 && random_below(random, 4) == 0;
        assert_ok(position_moves(&line[ply], &legal, NULL), NULL);
        line[ply + 1] = line[ply];
        ply++;
        position_play(&line[ply], legal.moves[random_below(random, (int)legal.count)]);
        trained_forget(evaluator, ply);
        if (random_below(random, 3) != 0) {
            assert_int_equal(
                draughts_trained_score(evaluator, ply, draughts_board(&line[ply].setup)),
                score_from_scratch(network, &line[ply]));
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
        for (int round = 0; round < GAMES; round++) {
            follow_random_game(&evaluator, &network, game, round % 2 && cpu_is_fast(), &random);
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
