/* Drills whose commands are refused or cancelled, or cannot be saved. */
#include "drilling.h"

static void a_refused_command_changes_nothing(void **state)
{
    (void)state;
    const int64_t id = pose_next();
    fake.limits[JOB_TASK] = fake.limits[JOB_COACH] = 0;
    for (enum drill_command kind = DRILL_ANSWER; kind <= DRILL_SKIP; kind++) {
        assert_int_equal(drill_session_act(&drilling, kind, drill->rest.line.moves[0], NULL),
                         STATUS_BUSY);
    }
    assert_int_equal(drill_session_open(&drilling, id + 1, NULL, NULL), STATUS_BUSY);
    fake.limits[JOB_TASK] = fake.limits[JOB_COACH] = 1;

    OK(drill_session_act(&drilling, DRILL_ANSWER, drill->rest.line.moves[0], &fault));
    assert_int_equal(drill_session_act(&drilling, DRILL_HINT, NO_MOVE, NULL), STATUS_BUSY);
    assert_int_equal(drill_session_open(&drilling, id + 1, NULL, NULL), STATUS_BUSY);
    OK(await_drill(DMK_OK));
    solve();
    assert_result(DRILL_SOLVED, 60 * DAY_S);
    assert_int_equal(library_number("SELECT puzzle_id FROM attempts"), id);
}

static void what_could_not_be_saved_is_said_and_saved_later(void **state)
{
    (void)state;
    for (int library = LIBRARY_UNWRITABLE; library < LIBRARY_STATES; library++) {
        pose_next();
        set_library(library);
        give_command(DRILL_HINT);
        assert_int_not_equal(drilling.saving, DMK_OK);
        set_library(LIBRARY_FREE);
        solve();
        assert_result(DRILL_HELPED, DAY_S);
    }
    const int64_t id = pose_next();
    set_library(LIBRARY_MISSING);
    solve();
    assert_int_not_equal(drilling.saving, DMK_OK);
    assert_int_equal(drilling.spacing.due, 0);
    assert_int_equal(open_puzzle(id, NULL), DMK_SYSTEM);
    set_library(LIBRARY_FREE);
    assert_int_equal(pose_next(), id);
}

static void an_attempt_goes_on_under_a_lock_and_outlasts_a_crash(void **state)
{
    (void)state;
    const int64_t id = pose_long_puzzle();
    set_library(LIBRARY_LOCKED);
    give_command(DRILL_HINT);
    slip();
    give_command(DRILL_ANSWER);
    assert_int_equal(drilling.saving, DMK_OK);
    const struct attempt made = drill_session_attempt(&drilling);
    for (int library = LIBRARY_LOCKED; library >= LIBRARY_FREE; library--) {
        set_library(library);
        new_session();
        OK(open_puzzle(id, NULL));
        assert_string_equal(drill_session_attempt(&drilling).answers, made.answers);
        assert_int_equal(drill->slips, 1);
        assert_int_equal(drill->hints, made.hints);
    }
    assert_int_equal(pose_next(), id);
    assert_int_equal(library_number("SELECT count(*) FROM attempts WHERE result = 'failed'"), 1);
}

static void an_answer_that_is_cancelled_leaves_no_trace(void **state)
{
    (void)state;
    const int64_t id = pose_next();
    OK(drill_session_act(&drilling, DRILL_ANSWER, drill->rest.line.moves[0], &fault));
    work_on_job();
    new_session();
    assert_false(run_jobs());
    assert_int_equal(pose_next(), id);
    assert_string_equal(drill_session_attempt(&drilling).answers, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DRILL_TEST(a_refused_command_changes_nothing),
        DRILL_TEST(what_could_not_be_saved_is_said_and_saved_later),
        DRILL_TEST(an_attempt_goes_on_under_a_lock_and_outlasts_a_crash),
        DRILL_TEST(an_answer_that_is_cancelled_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
