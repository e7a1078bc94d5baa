/* A review from its order to its drills. */
#include "reviewing.h"
#include "store/games/import.h"

static const struct game *rules;

static void every_game_is_reviewed_once_and_then_loaded(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN);
        play_any();
        play_any();
        START(.id = playing.game.id, .effort.nodes = 200);
        if (rules->seats == 1) {
            assert_int_equal(await_review(), DMK_UNSUPPORTED);
            continue;
        }
        assert_kept(true);
        assert_true(percent > 0);

        const int searches = fake.started[JOB_COACH];
        START(.id = playing.game.id);
        assert_kept(true);
        assert_int_equal(reviewing.review.count, 2);
        assert_int_equal(fake.started[JOB_COACH], searches);
    }
}

static void a_fresh_review_adds_no_drill_twice(void **state)
{
    (void)state;
    START(.id = play_blunders(), BRIEFLY);
    assert_kept(true);
    const int count = reviewing.drill_count;
    assert_true(count >= 2);

    const int searches = fake.started[JOB_COACH];
    START(.id = 1, BRIEFLY);
    assert_kept(true);
    assert_int_equal(fake.started[JOB_COACH], searches + 1);
    assert_int_equal(reviewing.drill_count, count);
    assert_int_equal(count_drills(), count);
}

static void only_the_mistakes_made_at_this_machine_count(void **state)
{
    (void)state;
    static const struct {
        struct opening opening;
        bool white;
        bool black;
    } cases[] = {{{AT_ONE_SCREEN}, true, true},
                 {{WITH_GUEST}, false, true},
                 {{SCRIPT_FIRST}, true, false},
                 {{.players = {{.kind = SEAT_GUEST}, {.kind = SEAT_GUEST}}}, false, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct opening opening = cases[i].opening;
        opening.game = "chess";
        opening.moves = BOTH_BLUNDER; /* so the first player has Black */
        begin_game(opening);
        act(ROLE_HOST, ACTION_RESIGN);
        START(.id = playing.game.id, BRIEFLY);
        assert_kept(true);
        assert_learners(cases[i].white, cases[i].black);
        assert_int_equal(review_session_lacks_learner(&reviewing), i == 3);
        assert_int_equal(reviewing.drill_count == 0, i == 3);
    }
}

static void another_choice_of_side_replaces_the_first(void **state)
{
    (void)state;
    START(.id = play_blunders(), BRIEFLY, .whose = OF_WHITE);
    assert_int_equal(review_session_choose(&reviewing, OF_BLACK, NULL), STATUS_BUSY);
    assert_kept(true);
    assert_learners(true, false);

    percent = 0;
    OK(review_session_choose(&reviewing, OF_BLACK, &fault));
    assert_kept(true);
    assert_true(reviewing.drill_count > 0);
    assert_int_equal(count_drills(), reviewing.drill_count);
    assert_int_equal(library_number("SELECT count(*) FROM puzzle_sources WHERE ply % 2"), 0);

    START(.id = 1);
    assert_kept(true);
    assert_learners(false, true);
}

static void a_game_that_is_only_in_a_file_leaves_the_library_alone(void **state)
{
    (void)state;
    BEGIN("chess", .moves = BOTH_BLUNDER);
    START(.record = &live->record, BRIEFLY);
    assert_kept(true);
    assert_int_equal(percent, 100);
    assert_int_equal(review_session_choose(&reviewing, OF_BLACK, NULL), DMK_REFUSED);
    assert_int_equal(fake.started[JOB_TASK], 0);
}

static void moves_that_were_taken_back_are_not_reviewed(void **state)
{
    (void)state;
    play_blunders();
    act(ROLE_HOST, ACTION_UNDO);
    START(.id = 1, .record = &live->record, BRIEFLY);
    assert_kept(true);
    assert_int_equal(reviewing.review.count, live->record.ply);

    /* In a replay, the cursor may be anywhere. */
    struct record *replay = &stored_game(play_blunders())->live.record;
    record_rewind(replay, 2);
    START(.id = 2, .record = replay, BRIEFLY);
    assert_kept(true);
    assert_int_equal(reviewing.review.count, live->record.ply);
}

static void an_imported_game_with_a_null_move_and_a_set_up_keeps_its_review(void **state)
{
    (void)state;
    struct record record = {0};
    struct import import = {.store = fake.other};
    const struct position first = test_position("chess", NULL);
    const struct position other = test_position("chess", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    OK(record_start(&record, &first, &fault));
    OK(record_append(&record, NULL_MOVE, &fault));
    OK(record_append_setup(&record, &other, &fault));
    OK(record_play_text(&record, span_of("e4 Ke7"), &fault));
    OK(import_add(&import, &record, &fault));
    OK(import_flush(&import, &fault));
    START(.id = 1, .record = &record, BRIEFLY);
    assert_kept(true);
    assert_true(review_session_lacks_learner(&reviewing));
    import_free(&import);
    record_free(&record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        REVIEW_TEST(every_game_is_reviewed_once_and_then_loaded),
        REVIEW_TEST(a_fresh_review_adds_no_drill_twice),
        REVIEW_TEST(only_the_mistakes_made_at_this_machine_count),
        REVIEW_TEST(another_choice_of_side_replaces_the_first),
        REVIEW_TEST(a_game_that_is_only_in_a_file_leaves_the_library_alone),
        REVIEW_TEST(moves_that_were_taken_back_are_not_reviewed),
        REVIEW_TEST(an_imported_game_with_a_null_move_and_a_set_up_keeps_its_review),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
