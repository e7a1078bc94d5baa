/* Questions to the coach during a game. */
#include "playing.h"
#include "session/advice.h"

enum { BASE_MS = 60000 };

static const struct game *rules;
static struct advice advice;
static int answers;

static void count_answer(void *context)
{
    (void)context;
    answers++;
}

static dmk_status ask(enum advice_kind kind, struct move move)
{
    answers = 0;
    return advice_ask(&advice, &playing, ROLE_HOST,
                      (struct advice_question){kind, move, .on_done = count_answer}, &fault);
}

static dmk_status await_answer(void)
{
    run_jobs();
    assert_int_equal(answers, 1);
    fault = advice.job.fault;
    return advice.job.status;
}

static void every_game_has_a_hint_that_can_be_played(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN);
        play_any();
        OK(ask(ADVICE_HINT, NO_MOVE));
        OK(await_answer());
        assert_false(message_is_empty(&advice.hint.stages[HINT_MOVE]));
        assert_int_equal(advice.has_chances, game_has_secrets(rules));
        play_moves(
            position_move_text(record_position(&live->record), advice.hint.move, NOTATION_CANONICAL)
                .text);
    }
    advice_free(&advice);
}

static void the_answer_is_about_the_game_as_it_stood(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, .moves = "e4 e5 Bc4 Nc6 Qh5");
    OK(ask(ADVICE_THREAT, NO_MOVE));
    play_moves("g6");
    OK(await_answer());
    assert_true(advice.threat.exists);
    assert_message_contains(&advice.threat.text, "Qxf7#");
    advice_free(&advice);
}

static void a_warning_is_off_the_clock(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, .moves = "e4 e5 Bc4 Nc6", .clock = {BASE_MS, 0});
    play_moves("Qh5");
    for (int is_blunder = 0; is_blunder < 2; is_blunder++) {
        OK(ask(ADVICE_WARNING, move_of(is_blunder ? "Nf6" : "g6")));
        wait_ms(2 * BASE_MS);
        OK(await_answer());
        assert_int_equal(advice.warning.is_due, is_blunder);
        assert_int_equal(tick(), BASE_MS);
    }
    OK(ask(ADVICE_HINT, NO_MOVE));
    wait_ms(1000);
    assert_int_equal(reading_ms(1), BASE_MS - 1000);
    advice_free(&advice);
}

static void a_question_that_is_dropped_or_refused_leaves_the_clock_running(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, AT_ONE_SCREEN, .clock = {BASE_MS, 0});
        play_any();
        OK(ask(ADVICE_WARNING, any_move()));
        OK(ask(ADVICE_WARNING, any_move()));
        assert_int_equal(fake.job_count, 1);
        assert_int_equal(tick(), NEVER);
        advice_free(&advice);
        assert_false(run_jobs());
        assert_int_equal(answers, 0);
        assert_int_equal(tick(), BASE_MS);

        fake.limits[JOB_COACH] = 0;
        assert_int_equal(ask(ADVICE_WARNING, any_move()), STATUS_BUSY);
        assert_int_equal(tick(), BASE_MS);
        fake.limits[JOB_COACH] = 1;
    }
    advice_free(&advice);
}

static void there_is_none_with_a_guest_out_of_turn_or_after_the_end(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST);
    assert_int_equal(ask(ADVICE_HINT, NO_MOVE), DMK_REFUSED);
    BEGIN("chess", SCRIPT_FIRST);
    assert_int_equal(ask(ADVICE_HINT, NO_MOVE), DMK_REFUSED);
    assert_int_equal(advice_check(&playing, ROLE_SPECTATOR, NULL), STATUS_FORBIDDEN);
    act(ROLE_HOST, ACTION_RESIGN);
    assert_int_equal(ask(ADVICE_HINT, NO_MOVE), DMK_GAME_OVER);
}

static void a_minefield_has_only_hints(void **state)
{
    (void)state;
    BEGIN("minesweeper", AT_ONE_SCREEN);
    for (enum advice_kind kind = ADVICE_HINT; kind <= ADVICE_WARNING; kind++) {
        OK(ask(kind, any_move()));
        assert_int_equal(await_answer(), kind == ADVICE_HINT ? DMK_OK : DMK_UNSUPPORTED);
    }
    advice_free(&advice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(every_game_has_a_hint_that_can_be_played),
        SESSION_TEST(the_answer_is_about_the_game_as_it_stood),
        SESSION_TEST(a_warning_is_off_the_clock),
        SESSION_TEST(a_question_that_is_dropped_or_refused_leaves_the_clock_running),
        SESSION_TEST(there_is_none_with_a_guest_out_of_turn_or_after_the_end),
        SESSION_TEST(a_minefield_has_only_hints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
