#include <stdlib.h>
#include <unistd.h>

#include "games/catalogue.h"
#include "nn/weights.h"
#include "search/minimax.h"
#include "search/searcher.h"
#include "support/program.h"
#include "support/testing.h"
#include "train/shard_file.h"

#define TRAINER_PATH (DAMOKU_BINARY_DIR "/damoku-train")
#define TRAIN(...) run_program((const char *const[]){TRAINER_PATH, __VA_ARGS__, NULL}, NULL)

static struct run play_shard(const char *shard, const char *path)
{
    return TRAIN("selfplay", "chess", "--seed", "5", "--games", "4", "--nodes", "30", "--shard",
                 shard, "-o", path);
}

static void a_shard_repeats_and_resumes(void **state)
{
    (void)state;
    const struct scratch_path path = scratch_path("resumed.games");
    struct buffer first = {0};
    struct buffer second = {0};
    output_of(play_shard("1/2", path.text));
    read_file(path.text, &first);
    assert_int_equal(truncate(path.text, (off_t)first.length - 20), 0);
    output_of(play_shard("1/2", path.text));
    output_of(play_shard("1/2", path.text));
    read_file(path.text, &second);
    assert_string_equal(buffer_text(&second), buffer_text(&first));
    assert_run_fails(play_shard("2/2", path.text), 1, "is not this shard");
    buffer_free(&first);
    buffer_free(&second);
}

static void overlapping_shards_train_weights_that_play(void **state)
{
    (void)state;
    const struct scratch_path all = scratch_path("all.games");
    const struct scratch_path half = scratch_path("half.games");
    const struct scratch_path weights = scratch_path("trained.nn");
    output_of(play_shard("1/1", all.text));
    output_of(play_shard("2/2", half.text));
    assert_contains(output_of(TRAIN("fit", "chess", all.text, half.text, "--epochs", "1",
                                    "--hidden", "32", "-o", weights.text)),
                    "4 games");

    char player[600];
    struct buffer text = buffer_over(player, sizeof player);
    buffer_printf(&text, "damoku,Weights=%s", weights.text);
    assert_contains(output_of(DAMOKU("analyse", "chess", "--depth", "2", "--engine", player)),
                    "Best move");
    assert_run_fails(TRAIN("fit", "chess", all.text, "--from", all.text, "-o", weights.text), 1,
                     "not a file of weights");
}

static void a_fit_refuses_a_slip_before_it_reads_a_game(void **state)
{
    (void)state;
    const struct scratch_path shard =
        scratch_write("broken.games", SHARD_HEADER_START "chess\nno game\n");
    const struct scratch_path nowhere = scratch_path("missing/new.nn");
    const struct scratch_path weights = scratch_path("new.nn");
    assert_run_fails(TRAIN("fit", "chess", shard.text, "-o", shard.text), 1, "is a shard");
    assert_run_fails(TRAIN("fit", "chess", shard.text, "-o", nowhere.text), 1, "cannot write");
    assert_run_fails(TRAIN("fit", "chess", shard.text, "--results", "1.5", "-o", weights.text), 2,
                     "from 0 to 1");
    assert_int_not_equal(access(weights.text, F_OK), 0);
}

static void a_curve_is_fitted_to_the_results(void **state)
{
    (void)state;
    /* A lead of 110 that takes three points in four fits the scale 110 / ln 3, just over 100. */
    const struct scratch_path path =
        scratch_write("even.games", SHARD_HEADER_START
                      "tictactoe\n3/3/3 b\t\tb2=110\t0\n3/3/3 b\ta1 \tb2=-110\t1\n");
    assert_contains(output_of(TRAIN("curves", path.text)),
                    "{\"tictactoe\", 101}, /* from 2 games */");
    assert_run_fails(TRAIN("curves", scratch_write("odd.games", "1. e4\n").text), 1,
                     "odd.games: this is not a shard");
}

#define ROUND(...)                                                                                 \
    run_program(                                                                                   \
        (const char *const[]){(DAMOKU_SOURCE_DIR "/tools/train/round"), __VA_ARGS__, NULL}, NULL)

static void a_round_keeps_only_weights_that_prove_better(void **state)
{
    (void)state;
    const struct scratch_path kept = scratch_path("kept.nn");
    const struct scratch_path folder = scratch_path("round");
    const struct scratch_path unlearnt = scratch_path("round/chess-1.nn");
    const char *const settings[][2] = {{"BUILD", DAMOKU_BINARY_DIR},
                                       {"KEPT", kept.text},
                                       {"NODES", "20"},
                                       {"MATCH_GAMES", "80"},
                                       {"MATCH_NODES", "50"}};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        assert_int_equal(setenv(settings[i][0], settings[i][1], 1), 0);
    }
    /* At a rate of 0 the weights stay random, and lose to the untrained evaluation. */
    assert_contains(output_of(ROUND("chess", folder.text, "1", "60", "--rate", "0", "--epochs", "1",
                                    "--hidden", "32")),
                    "Not shown to be better");
    assert_int_not_equal(access(kept.text, F_OK), 0);

    assert_int_equal(setenv("FIRST", unlearnt.text, 1), 0);
    assert_contains(
        output_of(ROUND("chess", folder.text, "2", "1", "--rate", "10", "--batch", "64")),
        "Kept as");
    assert_int_equal(access(kept.text, F_OK), 0);
}

static void the_built_in_weights_fit_their_games(void **state)
{
    (void)state;
    int trained = 0;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        struct network network;
        assert_int_equal(weights_built_in(game, &network, NULL), DMK_OK);
        if (network.rows != NULL) {
            const struct network_shape wanted = searcher_of(game)->learner->shape(game);
            assert_ok(network_check_fit(&network, &wanted, NULL), NULL);
            trained++;
        }
    }
    assert_true(trained > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shard_repeats_and_resumes),
        cmocka_unit_test(overlapping_shards_train_weights_that_play),
        cmocka_unit_test(a_fit_refuses_a_slip_before_it_reads_a_game),
        cmocka_unit_test(a_curve_is_fitted_to_the_results),
        cmocka_unit_test(a_round_keeps_only_weights_that_prove_better),
        cmocka_unit_test(the_built_in_weights_fit_their_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
