/* When a player would resign, or agree to a draw. */
#include "games/curves.h"
#include "players/recent_scores.h"
#include "search/score.h"
#include "support/testing.h"

/* Those with the steepest and the flattest curves of winning chances among them. */
static const char *const games[] = {"chess", "english", "international", "caro"};

struct scored_game {
    struct record record;
    struct recent_scores recent_scores;
    struct move_list legal;
    int scale; /* the score that is worth 73% */
};

static struct scored_game begin(const char *name, const char *position)
{
    const struct position start = test_position(name, position);
    struct scored_game game = {.scale = curve_scale(position_game(&start))};
    assert_ok(record_start(&game.record, &start, NULL), NULL);
    return game;
}

static void end(struct scored_game *game)
{
    record_free(&game->record);
    move_list_free(&game->legal);
}

static void play(struct scored_game *game, size_t choice)
{
    assert_ok(position_moves(record_position(&game->record), &game->legal, NULL), NULL);
    assert_true(choice < game->legal.count);
    assert_ok(record_play(&game->record, game->legal.moves[choice], NULL), NULL);
}

/* The player gives this score at each of its next moves, and the opponent replies. */
static void go_on(struct scored_game *game, int moves, int score)
{
    for (int i = 0; i < moves; i++) {
        recent_scores_add(&game->recent_scores, &game->record, score);
        play(game, 0);
        play(game, 0);
    }
}

static bool resigns(const struct scored_game *game)
{
    return recent_scores_are_hopeless(&game->recent_scores, &game->record);
}

static bool agrees(const struct scored_game *game)
{
    return recent_scores_favour_draw(&game->recent_scores, &game->record);
}

static void it_resigns_after_four_moves_without_a_chance(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct scored_game game = begin(games[i], NULL);
        go_on(&game, 4, -4 * game.scale);
        assert_false(resigns(&game));
        go_on(&game, 3, -7 * game.scale);
        assert_false(resigns(&game));
        go_on(&game, 1, -7 * game.scale);
        assert_true(resigns(&game));
        go_on(&game, 1, SCORE_NONE);
        assert_false(resigns(&game));
        end(&game);
    }
}

static void it_takes_an_early_draw_only_when_clearly_worse(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct scored_game game = begin(games[i], NULL);
        assert_false(agrees(&game));
        go_on(&game, 4, -game.scale / 2);
        assert_false(agrees(&game));
        go_on(&game, 1, -game.scale);
        assert_true(agrees(&game));
        end(&game);
    }
}

static void it_takes_a_late_draw_after_four_moves_without_an_advantage(void **state)
{
    (void)state;
    struct scored_game game = begin("chess", NULL);
    go_on(&game, 19, SCORE_DRAW);
    assert_false(agrees(&game));
    go_on(&game, 1, SCORE_DRAW);
    assert_true(agrees(&game));
    go_on(&game, 1, game.scale / 2);
    go_on(&game, 3, SCORE_DRAW);
    assert_false(agrees(&game));
    go_on(&game, 1, SCORE_DRAW);
    assert_true(agrees(&game));
    end(&game);
}

static void a_position_that_is_set_up_keeps_its_move_number(void **state)
{
    (void)state;
    struct scored_game game = begin("chess", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 60");
    go_on(&game, 4, SCORE_DRAW);
    assert_true(agrees(&game));
    end(&game);
}

static void what_was_taken_back_does_not_count(void **state)
{
    (void)state;
    struct scored_game game = begin("chess", NULL);
    go_on(&game, 1, game.scale);
    go_on(&game, 1, -game.scale);
    assert_true(agrees(&game));
    record_rewind(&game.record, 1);
    assert_false(agrees(&game));
    play(&game, 1);
    assert_false(agrees(&game));
    end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_resigns_after_four_moves_without_a_chance),
        cmocka_unit_test(it_takes_an_early_draw_only_when_clearly_worse),
        cmocka_unit_test(it_takes_a_late_draw_after_four_moves_without_an_advantage),
        cmocka_unit_test(a_position_that_is_set_up_keeps_its_move_number),
        cmocka_unit_test(what_was_taken_back_does_not_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
