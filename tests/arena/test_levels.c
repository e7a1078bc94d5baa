/* Short, seeded matches that check the gaps between levels roughly. bench/levels measures them. */
#include <stdio.h>

#include "games/catalogue.h"
#include "matches.h"

static struct run match(const char *game, const char *first, const char *second, const char *games)
{
    return DAMOKU("match", game, first, second, "--games", games, "--seed=1", "--json");
}

static int64_t lead_of(struct run run)
{
    return standing_of(run, "wins") - standing_of(run, "losses");
}

static const char *const one_of_each_family[] = {"chess", "english", "gomoku", "tictactoe"};

static void level_1_lies_between_a_random_mover_and_a_novice(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(one_of_each_family); i++) {
        const char *game = one_of_each_family[i];
        assert_true(lead_of(match(game, "level:1", "random", "20")) > 0);
        assert_true(standing_of(match(game, "level:1", "novice", "20"), "losses") >= 13);
    }
}

static void higher_levels_win(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(one_of_each_family); i++) {
        assert_true(lead_of(match(one_of_each_family[i], "level:5", "level:2", "10")) >= 4);
    }
}

static void the_novice_beats_a_random_mover_in_every_game(void **state)
{
    (void)state;
    for (int i = 0; i < catalogue_count(); i++) {
        const struct game *game = catalogue_game(i);
        if (game->seats == 2) {
            assert_true(lead_of(match(game->name, "novice", "random", "6")) > 0);
        }
    }
    assert_run_fails(match("minesweeper", "novice", "random", "1"), 2, "two players");
}

static void the_lowest_level_finishes_a_won_game(void **state)
{
    (void)state;
    static const char *const won[][2] = {{"chess", "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"},
                                         {"chess", "8/8/3p4/3k4/8/8/8/Q3K3 w - - 0 1"},
                                         {"english", "B:WK23:BK1,K2,K3"},
                                         {"international", "W:WK46,K47,K48,K49,K50:BK3"}};
    for (int i = 0; i < COUNT_OF(won); i++) {
        const struct run run = DAMOKU("match", won[i][0], "level:1", "level:6", "--games=1",
                                      "--seed=1", "--json", "--position", won[i][1]);
        assert_int_equal(standing_of(run, "wins"), 1);
    }
}

static void the_lowest_level_never_misses_a_win_in_one(void **state)
{
    (void)state;
    for (int seed = 0; seed < 10; seed++) {
        char flag[16];
        snprintf(flag, sizeof flag, "--seed=%d", seed);
        const struct run run =
            DAMOKU("analyse", "chess", "--level=1", "--moves=f3 e5 g4", flag, "--json");
        assert_contains(output_of(run), "\"best\":\"d8h4\"");
    }
}

static void the_lowest_level_opens_gomoku_in_the_middle(void **state)
{
    (void)state;
    for (int seed = 0; seed < 20; seed++) {
        char flag[16];
        snprintf(flag, sizeof flag, "--seed=%d", seed);
        const char *output = output_of(DAMOKU("analyse", "gomoku", "--level=1", flag, "--json"));
        assert_contains(output, "\"best\":\"");
        const char *point = strstr(output, "\"best\":\"") + strlen("\"best\":\"");
        assert_in_range(point[0], 'g', 'i');
        assert_in_range(point[1], '7', '9');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_1_lies_between_a_random_mover_and_a_novice),
        cmocka_unit_test(higher_levels_win),
        cmocka_unit_test(the_novice_beats_a_random_mover_in_every_game),
        cmocka_unit_test(the_lowest_level_finishes_a_won_game),
        cmocka_unit_test(the_lowest_level_never_misses_a_win_in_one),
        cmocka_unit_test(the_lowest_level_opens_gomoku_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
