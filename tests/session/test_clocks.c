/* When a session's clocks run, and whom they charge. */
#include "playing.h"

enum { BASE_MS = 90000, INCREMENT_MS = 2000, HOUR_MS = 3600000 };

#define TIMED .clock = {BASE_MS, INCREMENT_MS}

static const struct game *rules;

static void the_clock_starts_with_the_first_move(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN, TIMED);
        const int first = live_turn(live).seat;
        assert_int_equal(tick(), NEVER);
        wait_ms(HOUR_MS);
        play_any();
        assert_int_equal(reading_ms(first), BASE_MS + INCREMENT_MS);

        const int second = live_turn(live).seat;
        const int64_t before_ms = reading_ms(second);
        assert_int_equal(tick(), before_ms);
        wait_ms(700);
        play_any();
        assert_int_equal(reading_ms(second), before_ms - 700 + INCREMENT_MS);
    }
}

static void a_host_can_have_a_running_clock_saved(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, TIMED, .options.clock_save_ms = 1000);
    assert_int_equal(tick(), NEVER);
    play_moves("e4");
    const int seat = live_turn(live).seat;
    assert_int_equal(tick(), 1000);
    wait_ms(5000);
    wait_ms(400);
    resume_game(playing.game.id);
    assert_int_equal(reading_ms(seat), BASE_MS - 5000);
}

static void moves_that_a_game_begins_with_do_not_start_it(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, TIMED, .moves = "e4 e5");
    assert_int_equal(tick(), NEVER);
    play_moves("Nf3");
    assert_int_equal(tick(), BASE_MS);
    act(ROLE_HOST, ACTION_UNDO);
    assert_int_equal(tick(), NEVER);
}

static void an_increment_alone_is_a_clock(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, AT_ONE_SCREEN, .clock = {0, 3000});
        play_any();
        assert_int_equal(tick(), 3000);
        wait_ms(3000);
        assert_true(live_is_over(live));
    }
}

static void a_flag_falls_exactly_at_its_deadline_and_an_undo_lifts_it(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN, TIMED);
        play_any();
        const struct turn turn = live_turn(live);
        fake.now_ms += tick() - 1;
        assert_int_equal(tick(), 1);
        assert_string_equal(ending_code(), "");
        fake.now_ms++;
        assert_int_equal(tick(), NEVER);
        assert_int_equal(take_events(GAME_ENDED), 1);
        assert_ptr_equal(live_outcome(live).ending, &ending_timeout);
        assert_int_not_equal(live_outcome(live).winner, turn_seat_colour(turn, turn.seat));
        if (!game_has_secrets(rules)) {
            act(ROLE_HOST, ACTION_UNDO);
            assert_int_equal(tick(), BASE_MS);
        }
    }
}

static void an_action_that_comes_late_finds_the_flag_down(void **state)
{
    (void)state;
    static const enum action_kind kinds[] = {ACTION_MOVE, ACTION_DRAW, ACTION_RESIGN};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        BEGIN("chess", AT_ONE_SCREEN, TIMED);
        play_moves("e4");
        fake.now_ms += BASE_MS;
        const struct action action = {kinds[i], .move = i == 0 ? move_of("e5") : NO_MOVE};
        assert_int_equal(try_action(ROLE_HOST, action), DMK_GAME_OVER);
        assert_ptr_equal(live_outcome(live).ending, &ending_timeout);
        assert_int_equal(take_events(GAME_ENDED), 1);
    }
}

static void the_computer_is_charged_only_while_it_thinks(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, AGAINST_SCRIPT, TIMED);
        const int seat = live_computer_seat(live);
        tick();
        play_until_turn_of(seat);
        wait_ms(2 * BASE_MS); /* for it to start */
        run_job();
        fake.limits[JOB_MOVE] = 0;
        wait_ms(2 * BASE_MS); /* for its turn among the host's jobs */
        assert_int_equal(reading_ms(seat), BASE_MS);
        assert_true(game_session_is_busy(&playing));

        fake.limits[JOB_MOVE] = 1;
        wait_ms(400);
        settle();
        assert_int_equal(script.limits.time_left_ms, BASE_MS);
        assert_int_equal(reading_ms(seat), BASE_MS - 400 + INCREMENT_MS);
    }
}

static void the_computer_loses_on_time_and_stops_thinking(void **state)
{
    (void)state;
    BEGIN("chess", AGAINST_LEVEL(1), TIMED);
    play_moves("e4");
    wait_ms(BASE_MS);
    assert_ptr_equal(live_outcome(live).ending, &ending_timeout);
    assert_int_equal(live_outcome(live).winner, DMK_WHITE);
    assert_int_equal(fake.job_count, 0);
}

static void the_clock_waits_for_a_guest_who_has_not_come(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, WITH_GUEST, TIMED);
        const int seat = (int)guest();
        play_until_turn_of(seat);
        game_session_arrive(&playing, ROLE_SPECTATOR);
        wait_ms(HOUR_MS);
        assert_int_equal(reading_ms(seat), BASE_MS);
        game_session_arrive(&playing, guest());
        assert_int_equal(tick(), BASE_MS);

        /* Once they have moved, not even a restart makes it wait. */
        play_any();
        play_until_turn_of(seat);
        resume_game(playing.game.id);
        assert_int_equal(tick(), BASE_MS + INCREMENT_MS);
    }
}

static void leave(void)
{
    game_session_watch(&playing, ROLE_HOST);
    game_session_unwatch(&playing, ROLE_HOST);
}

static void the_computer_rests_in_a_game_that_is_left(void **state)
{
    (void)state;
    BEGIN("chess", AGAINST_LEVEL(1), TIMED);
    play_moves("e4");
    game_session_watch(&playing, ROLE_SPECTATOR);
    leave();
    wait_ms(500);
    assert_int_equal(fake.job_count, 1);

    game_session_unwatch(&playing, ROLE_SPECTATOR);
    wait_ms(HOUR_MS);
    assert_int_equal(fake.job_count, 0);
    assert_false(game_session_is_busy(&playing));
    assert_int_equal(reading_ms(1), BASE_MS - 500);
    assert_int_equal(stored_game(playing.game.id)->live.clock.left_ms[1], BASE_MS - 500);

    game_session_arrive(&playing, ROLE_HOST);
    settle();
    assert_int_equal(live->record.ply, 2);
}

static void a_person_who_leaves_is_charged_only_under_a_limit(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, TIMED);
    play_moves("e4");
    leave();
    wait_ms(BASE_MS);
    assert_ptr_equal(live_outcome(live).ending, &ending_timeout);

    BEGIN("chess", AT_ONE_SCREEN);
    play_moves("e4");
    wait_ms(500);
    leave();
    wait_ms(HOUR_MS);
    assert_int_equal(reading_ms(1), 500);
}

static void a_stop_saves_the_clocks_and_a_resumed_game_runs_at_once(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN, TIMED);
        play_any();
        const int64_t left_ms = tick() - 1234;
        wait_ms(1234);
        game_session_stop(&playing);
        fake.now_ms += HOUR_MS;
        resume_game(playing.game.id);
        assert_int_equal(tick(), left_ms);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(the_clock_starts_with_the_first_move),
        SESSION_TEST(a_host_can_have_a_running_clock_saved),
        SESSION_TEST(moves_that_a_game_begins_with_do_not_start_it),
        SESSION_TEST(an_increment_alone_is_a_clock),
        SESSION_TEST(a_flag_falls_exactly_at_its_deadline_and_an_undo_lifts_it),
        SESSION_TEST(an_action_that_comes_late_finds_the_flag_down),
        SESSION_TEST(the_computer_is_charged_only_while_it_thinks),
        SESSION_TEST(the_computer_loses_on_time_and_stops_thinking),
        SESSION_TEST(the_clock_waits_for_a_guest_who_has_not_come),
        SESSION_TEST(the_computer_rests_in_a_game_that_is_left),
        SESSION_TEST(a_person_who_leaves_is_charged_only_under_a_limit),
        SESSION_TEST(a_stop_saves_the_clocks_and_a_resumed_game_runs_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
