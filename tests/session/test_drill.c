/* Attempts at puzzles, which go on from one session to the next. */
#include "drilling.h"

static void each_game_with_puzzles_poses_one_after_another(void **state)
{
    (void)state;
    int games = 0;
    while (next_game(&drilled, 1)) {
        const int64_t id = pose_next();
        if (id != 0) {
            assert_ptr_equal(record_game(&drill->record), drilled);
            assert_int_equal(pose_next(), id);
            solve();
            assert_result(DRILL_SOLVED, 60 * DAY_S);
            games++;
        }
        assert_cannot_act();
        assert_true(pose_next() != id || id == 0);
    }
    assert_true(games >= 3);
    assert_int_equal(drilling.tried, games);
    assert_int_equal(drilling.solved, games);
}

static void a_wrong_answer_or_a_hint_counts_in_the_next_session(void **state)
{
    (void)state;
    while (next_game(&drilled, 2)) {
        for (int slips = 0; slips < 2 && pose_next() != 0; slips++) {
            const int64_t id = drilling.stored.id;
            if (slips) {
                slip();
            }
            give_command(DRILL_HINT);
            assert_true(move_equals(drilling.hint.move, drill->rest.line.moves[0]));
            new_session();
            assert_int_equal(pose_next(), id);
            solve();
            assert_result(slips ? DRILL_FAILED : DRILL_HELPED, slips ? 600 : DAY_S);
            assert_int_equal(drilling.tried, 1);
            assert_int_equal(drilling.solved, 0);
        }
    }
    assert_int_equal(library_number("SELECT count(*) - count(DISTINCT puzzle_id) FROM attempts"),
                     0);
}

static void a_page_cannot_forget_a_slip_until_it_has_lapsed(void **state)
{
    (void)state;
    const int64_t id = pose_next();
    slip();
    OK(open_puzzle(id, &(struct attempt){0}));
    assert_int_equal(drill->slips, 1);
    fake.now_ms += 10 * MINUTE_MS;
    new_session();
    assert_int_equal(pose_next(), id);
    solve();
    assert_result(DRILL_SOLVED, DAY_S);
}

static void a_long_puzzle_goes_on_from_its_last_answer(void **state)
{
    (void)state;
    while (next_game(&drilled, 2)) {
        const int64_t id = pose_long_puzzle();
        if (id == 0) {
            continue;
        }
        give_command(DRILL_ANSWER);
        assert_int_equal(drilling.feedback.kind, FEEDBACK_RIGHT);
        const uint64_t key = position_key(record_position(&drill->record));
        const struct attempt attempt = drill_session_attempt(&drilling);
        new_session();
        assert_int_equal(pose_next(), id);
        assert_int_equal(position_key(record_position(&drill->record)), key);

        OK(open_puzzle(id, &(struct attempt){0}));
        assert_int_equal(drill->record.ply, drill_first_answer_ply(drill));
        OK(open_puzzle(id, &attempt));
        assert_int_equal(position_key(record_position(&drill->record)), key);
        solve();
        assert_result(DRILL_SOLVED, 60 * DAY_S);
    }
}

static void a_puzzle_that_could_not_be_posed_takes_no_command(void **state)
{
    (void)state;
    const int64_t id = pose_long_puzzle();
    solve();
    const struct attempt whole = drill_session_attempt(&drilling);
    assert_int_equal(open_puzzle(id, &whole), DMK_GAME_OVER);
    assert_cannot_act();
    assert_int_equal(open_puzzle(id, &(struct attempt){.answers = "?"}), DMK_BAD_NOTATION);
    assert_cannot_act();
    assert_int_equal(open_puzzle(99999, NULL), DMK_REFUSED);
    assert_cannot_act();

    const int64_t other = pose_long_puzzle();
    give_command(DRILL_ANSWER);
    fake.limits[JOB_COACH] = 0;
    assert_int_equal(open_puzzle(other, NULL), STATUS_BUSY);
    assert_cannot_act();
}

static void stored_answers_that_no_longer_fit_start_the_puzzle_again(void **state)
{
    (void)state;
    const int64_t id = pose_next();
    OK(store_save_attempt(fake.other, id, &(struct attempt){"a1a1", .hints = 1},
                          host_calendar_s(&fake.host), &fault));
    assert_int_equal(pose_next(), id);
    solve();
    assert_result(DRILL_HELPED, DAY_S);
}

static void a_skip_and_giving_up_end_the_attempt(void **state)
{
    (void)state;
    const int64_t id = pose_next();
    give_command(DRILL_SKIP);
    assert_result(DRILL_SKIPPED, DAY_S);
    assert_int_equal(drilling.tried, 0);
    assert_int_not_equal(pose_next(), id);
    give_command(DRILL_GIVE_UP);
    assert_true(drill->is_over);
    assert_result(DRILL_FAILED, 600);
    pose_next();
    slip();
    give_command(DRILL_SKIP);
    assert_result(DRILL_FAILED, 600);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL_TEST(each_game_with_puzzles_poses_one_after_another),
        DRILL_TEST(a_wrong_answer_or_a_hint_counts_in_the_next_session),
        DRILL_TEST(a_page_cannot_forget_a_slip_until_it_has_lapsed),
        DRILL_TEST(a_long_puzzle_goes_on_from_its_last_answer),
        DRILL_TEST(a_puzzle_that_could_not_be_posed_takes_no_command),
        DRILL_TEST(stored_answers_that_no_longer_fit_start_the_puzzle_again),
        DRILL_TEST(a_skip_and_giving_up_end_the_attempt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
