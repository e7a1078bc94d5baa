/* The expected figures come from closed forms or, where marked, from a separate calculation in
 * Python: its statistics module for the margins, and for the ratios a direct hill climb over the
 * distributions with each mean. */
#include <math.h>

#include "arena/standings.h"
#include "support/testing.h"

static void assert_near(double value, double expected)
{
    if (!(fabs(value - expected) < 1e-6)) {
        fail_because("%.9f is not %.9f", value, expected);
    }
}

/* Each pair of one point is taken as two draws. */
static struct tally tally_of(int64_t none, int64_t half, int64_t one, int64_t more, int64_t both)
{
    return (struct tally){.wins = more + 2 * both,
                          .draws = half + 2 * one + more,
                          .losses = 2 * none + half,
                          .pairs = {none, half, one, more, both}};
}

static void figures_agree_with_python(void **state)
{
    (void)state;
    const struct tally small = tally_of(3, 17, 40, 30, 10);
    assert_near(tally_score(&small), 0.5675);
    assert_near(tally_elo(&small), 47.191901626);
    assert_near(tally_elo_margin(&small), 33.318871013);
    assert_near(sprt_llr((struct sprt){0, 5}, &small), 0.746825221);
    assert_near(sprt_llr((struct sprt){0, 30}, &small), 3.292882578);

    const struct tally large = tally_of(120, 900, 2100, 1000, 140);
    assert_near(tally_elo(&large), 5.709549355);
    assert_near(tally_elo_margin(&large), 4.331678032);
    assert_near(sprt_llr((struct sprt){0, 5}, &large), 3.283359544);
    assert_near(sprt_llr((struct sprt){10, 20}, &large), -18.888430510);

    assert_int_equal(sprt_judge((struct sprt){0, 5}, &small), SPRT_OPEN);
    assert_int_equal(sprt_judge((struct sprt){0, 5}, &large), SPRT_H1);
    assert_int_equal(sprt_judge((struct sprt){10, 20}, &large), SPRT_H0);
}

static void ratios_agree_with_closed_forms(void **state)
{
    (void)state;
    /* 400 Elo is a score of 10/11. With whole pairs won or lost, the test is Wald's for a coin. */
    const struct sprt sprt = {0, 400};
    const struct tally coin = tally_of(3, 0, 0, 0, 7);
    const struct tally swept = tally_of(0, 0, 0, 0, 7);
    const struct tally drawn = tally_of(0, 0, 9, 0, 0);
    assert_near(sprt_llr(sprt, &coin), 7 * log(20.0 / 11) + 3 * log(2.0 / 11));
    assert_near(sprt_llr(sprt, &swept), 7 * log(20.0 / 11));
    assert_near(sprt_llr(sprt, &drawn), 9 * log(2.0 / 11));
    assert_near(sprt_bound(), log(19));
}

static void one_sided_matches_have_finite_figures(void **state)
{
    (void)state;
    const struct tally won = tally_of(0, 0, 0, 0, 5);
    const struct tally lost = tally_of(5, 0, 0, 0, 0);
    const struct tally drawn = tally_of(0, 0, 5, 0, 0);
    const struct tally empty = {0};
    assert_near(tally_elo(&won), 400 * log10(21));
    assert_near(tally_elo(&lost), -400 * log10(21));
    assert_near(tally_elo_margin(&won), tally_elo_margin(&lost));
    assert_near(tally_elo(&empty) + tally_elo_margin(&empty), 0);

    const double best = 1 - pow(0.05, 0.2) / 2;
    assert_near(tally_elo_margin(&drawn), 400 * log10(best / (1 - best)));
}

static void a_nearly_one_sided_match_has_a_wide_margin(void **state)
{
    (void)state;
    const struct tally nine_and_a_half = tally_of(0, 0, 0, 1, 4);
    const double worst = 0.95 * pow(0.05, 0.2);
    assert_near(tally_elo_margin(&nine_and_a_half), 200 * log10(21 * (1 - worst) / worst));

    /* Half a point more or less must not make a result seem much surer. */
    for (int pairs = 2; pairs <= 500; pairs++) {
        const struct tally won = tally_of(0, 0, 0, 0, pairs);
        const struct tally nearly_won = tally_of(0, 0, 0, 1, pairs - 1);
        const struct tally drawn = tally_of(0, 0, pairs, 0, 0);
        const struct tally nearly_drawn = tally_of(0, 1, pairs - 1, 0, 0);
        assert_true(tally_elo_margin(&nearly_won) >= tally_elo_margin(&won));
        assert_true(tally_elo_margin(&nearly_drawn) >= 0.9 * tally_elo_margin(&drawn));
    }
}

static void only_the_two_games_of_an_opening_make_a_pair(void **state)
{
    (void)state;
    static const struct {
        int white;
        int black;
        dmk_colour winner;
    } games[] = {{0, 1, DMK_WHITE}, {1, 0, DMK_NOBODY}, {0, 2, DMK_WHITE},
                 {2, 0, DMK_WHITE}, {0, 1, DMK_BLACK},  {0, 2, DMK_BLACK}};
    struct standings standings;
    struct fault fault;
    assert_ok(standings_start(&standings, 3, &fault), &fault);
    for (int i = 0; i < COUNT_OF(games); i++) {
        const struct game_result result = {.number = i + 1,
                                           .players = {games[i].white, games[i].black},
                                           .outcome.winner = games[i].winner,
                                           .forfeiter = DMK_NOBODY};
        standings_add(&standings, &result);
    }
    const struct tally expected = {.wins = 2, .draws = 1, .losses = 3, .pairs = {0, 0, 1, 1, 0}};
    assert_memory_equal(&standings.players[0].tally, &expected, sizeof expected);
    assert_int_equal(standings.players[1].tally.pairs[1], 1);
    standings_free(&standings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_agree_with_python),
        cmocka_unit_test(ratios_agree_with_closed_forms),
        cmocka_unit_test(one_sided_matches_have_finite_figures),
        cmocka_unit_test(a_nearly_one_sided_match_has_a_wide_margin),
        cmocka_unit_test(only_the_two_games_of_an_opening_make_a_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
