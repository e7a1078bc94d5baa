/* When a player would resign, or agree to a draw. */
#include "games/curves.h"
#include "players/outlook.h"
#include "search/score.h"
#include "support/testing.h"

/* Those with the steepest and the flattest curves of winning chances among them. */
static const char *const games[] = {"chess", "english", "international", "caro"};

struct course {
    struct record record;
    struct outlook outlook;
    struct move_list legal;
    int scale; /* the score that is worth 73% */
};

static struct course begin(const char *game, const char *position)
{
    const struct position start = test_position(game, position);
    struct course course = {.scale = curve_scale(position_game(&start))};
    assert_ok(record_start(&course.record, &start, NULL), NULL);
    return course;
}

static void end(struct course *course)
{
    record_free(&course->record);
    move_list_free(&course->legal);
}

static void play(struct course *course, size_t choice)
{
    assert_ok(position_moves(record_position(&course->record), &course->legal, NULL), NULL);
    assert_true(choice < course->legal.count);
    assert_ok(record_play(&course->record, course->legal.moves[choice], NULL), NULL);
}

/* The player gives this score at each of its next moves, and the opponent replies. */
static void go_on(struct course *course, int moves, int score)
{
    for (int i = 0; i < moves; i++) {
        outlook_note(&course->outlook, &course->record, score);
        play(course, 0);
        play(course, 0);
    }
}

static bool resigns(const struct course *course)
{
    return outlook_is_hopeless(&course->outlook, &course->record);
}

static bool agrees(const struct course *course)
{
    return outlook_welcomes_draw(&course->outlook, &course->record);
}

static void it_resigns_after_four_moves_without_a_chance(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct course course = begin(games[i], NULL);
        go_on(&course, 4, -4 * course.scale);
        assert_false(resigns(&course));
        go_on(&course, 3, -7 * course.scale);
        assert_false(resigns(&course));
        go_on(&course, 1, -7 * course.scale);
        assert_true(resigns(&course));
        go_on(&course, 1, SCORE_NONE);
        assert_false(resigns(&course));
        end(&course);
    }
}

static void it_takes_an_early_draw_only_when_clearly_worse(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct course course = begin(games[i], NULL);
        assert_false(agrees(&course));
        go_on(&course, 4, -course.scale / 2);
        assert_false(agrees(&course));
        go_on(&course, 1, -course.scale);
        assert_true(agrees(&course));
        end(&course);
    }
}

static void it_takes_a_late_draw_after_four_moves_without_an_advantage(void **state)
{
    (void)state;
    struct course course = begin("chess", NULL);
    go_on(&course, 19, SCORE_DRAW);
    assert_false(agrees(&course));
    go_on(&course, 1, SCORE_DRAW);
    assert_true(agrees(&course));
    go_on(&course, 1, course.scale / 2);
    go_on(&course, 3, SCORE_DRAW);
    assert_false(agrees(&course));
    go_on(&course, 1, SCORE_DRAW);
    assert_true(agrees(&course));
    end(&course);
}

static void a_position_that_is_set_up_keeps_its_move_number(void **state)
{
    (void)state;
    struct course course = begin("chess", "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 60");
    go_on(&course, 4, SCORE_DRAW);
    assert_true(agrees(&course));
    end(&course);
}

static void what_was_taken_back_does_not_count(void **state)
{
    (void)state;
    struct course course = begin("chess", NULL);
    go_on(&course, 1, course.scale);
    go_on(&course, 1, -course.scale);
    assert_true(agrees(&course));
    record_rewind(&course.record, 1);
    assert_false(agrees(&course));
    play(&course, 1);
    assert_false(agrees(&course));
    end(&course);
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
