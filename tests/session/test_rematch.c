/* The game that follows another, and how everyone finds it. */
#include "playing.h"

static const struct game *rules;

static void finish(void)
{
    play_any();
    act(ROLE_HOST, ACTION_RESIGN);
}

static int64_t await_rematch(void)
{
    assert_true(run_jobs());
    assert_int_equal(take_events(GAME_REMATCH_SETTLED), 1);
    return playing.game.rematch_id;
}

static void assert_same_keys(const struct guest_keys *actual, const struct guest_keys *expected)
{
    for (int holder = 0; holder < GUEST_KEYS; holder++) {
        assert_string_equal(actual->of[holder].text, expected->of[holder].text);
    }
}

static void a_guest_and_spectators_get_new_keys_that_outlast_a_restart(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, WITH_GUEST, .clock = {60000, 1000});
        const int seat = (int)guest();
        OK(game_session_admit_spectators(&playing, &fault));
        OK(try_action(guest(), (struct action){.kind = ACTION_NAME, .name = "Ben"}));
        assert_refused(ROLE_HOST, ACTION_REMATCH, DMK_REFUSED);
        finish();
        act(ROLE_HOST, ACTION_REMATCH);
        assert_false(run_jobs());
        act(guest(), ACTION_ACCEPT);
        const int64_t id = await_rematch();
        assert_int_equal(game_session_offer(&playing).kind, OFFER_NONE);

        const struct guest_keys old = playing.game.keys;
        const struct guest_keys keys = playing.rematch.keys;
        assert_false(guest_key_exists(&keys.of[seat]));
        assert_true(guest_key_exists(&keys.of[1 - seat]));
        assert_true(guest_key_exists(&keys.of[SPECTATORS_KEY]));
        assert_string_not_equal(keys.of[1 - seat].text, old.of[seat].text);
        assert_string_not_equal(keys.of[SPECTATORS_KEY].text, old.of[SPECTATORS_KEY].text);

        resume_game(playing.game.id);
        assert_int_equal(playing.game.rematch_id, id);
        assert_same_keys(&playing.rematch.keys, &keys);
        assert_refused(guest(), ACTION_REMATCH, DMK_REFUSED);

        resume_game(id);
        assert_same_keys(&playing.game.keys, &keys);
        assert_string_equal(live->seats[1 - seat].name, "Ben");
        assert_int_equal(live->record.ply, 0);
        assert_int_equal(reading_ms(seat), 60000);
    }
}

static void asking_twice_makes_one_game(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST);
    finish();
    act(guest(), ACTION_REMATCH);
    act(ROLE_HOST, ACTION_DECLINE);
    act(guest(), ACTION_REMATCH);
    assert_refused(guest(), ACTION_REMATCH, DMK_REFUSED);
    act(ROLE_HOST, ACTION_REMATCH);
    assert_refused(ROLE_HOST, ACTION_REMATCH, DMK_REFUSED);
    assert_refused(ROLE_HOST, ACTION_ACCEPT, DMK_REFUSED);
    assert_int_equal(await_rematch(), 2);
    assert_int_equal(library_number("SELECT count(*) FROM games"), 2);
}

static void only_the_computer_takes_a_level(void **state)
{
    (void)state;
    const struct action stronger = {ACTION_REMATCH, .level = 4};
    BEGIN("chess", WITH_GUEST);
    finish();
    assert_int_equal(try_action(ROLE_HOST, stronger), DMK_REFUSED);

    BEGIN("chess", AGAINST_LEVEL(1));
    finish();
    OK(try_action(ROLE_HOST, stronger));
    resume_game(await_rematch());
    assert_string_equal(live->seats[0].player, "level:4");
    assert_true(game_session_is_busy(&playing));
}

static void a_lone_player_gets_a_new_board_of_the_same_kind(void **state)
{
    (void)state;
    BEGIN("minesweeper difficulty=expert", AT_ONE_SCREEN);
    const struct move first = any_move();
    uint64_t keys[2];
    for (int i = 0; i < COUNT_OF(keys); i++) {
        OK(try_action(ROLE_HOST, (struct action){ACTION_MOVE, .move = first}));
        while (!live_is_over(live)) {
            OK(try_action(
                ROLE_HOST,
                (struct action){ACTION_MOVE, .move = random_move(&live->record, &script.random)}));
        }
        script.random = (struct random){0};
        keys[i] = position_key(record_position(&live->record));
        act(ROLE_HOST, ACTION_REMATCH);
        resume_game(await_rematch());
        assert_int_equal(live->record.keys[0], stored_game(1)->live.record.keys[0]);
    }
    assert_int_not_equal(keys[0], keys[1]);
}

static void one_that_cannot_be_stored_can_be_accepted_again(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST);
    finish();
    act(ROLE_HOST, ACTION_REMATCH);
    fake.limits[JOB_TASK] = 0;
    assert_refused(guest(), ACTION_ACCEPT, STATUS_BUSY);
    fake.limits[JOB_TASK] = 1;

    set_library(LIBRARY_LOCKED);
    act(guest(), ACTION_ACCEPT);
    assert_int_equal(await_rematch(), 0);
    assert_message_contains(&playing.rematch.job.fault.cause, "locked");

    set_library(LIBRARY_FREE);
    act(guest(), ACTION_ACCEPT);
    assert_int_equal(await_rematch(), 2);
}

static void an_undo_calls_it_off(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN);
    finish();
    act(ROLE_HOST, ACTION_REMATCH);
    act(ROLE_HOST, ACTION_UNDO);
    assert_false(run_jobs());

    finish();
    act(ROLE_HOST, ACTION_REMATCH);
    assert_int_equal(await_rematch(), 2);
    act(ROLE_HOST, ACTION_UNDO);
    finish();
    resume_game(1);
    assert_int_equal(playing.game.rematch_id, 0);
}

static void a_refresh_forgets_one_that_was_deleted(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN);
    finish();
    act(ROLE_HOST, ACTION_REMATCH);
    const int64_t id = await_rematch();
    OK(store_delete(fake.other, &id, 1, &fault));
    OK(game_session_refresh(&playing, &fault));
    act(ROLE_HOST, ACTION_REMATCH);
    assert_int_equal(await_rematch(), id + 1);
}

static void no_undo_leaves_a_guest_alone_in_the_rematch(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST);
    play_moves("f3 e5 g4 Qh4#");
    act(ROLE_HOST, ACTION_REMATCH);
    act(guest(), ACTION_ACCEPT);
    assert_refused(ROLE_HOST, ACTION_UNDO, DMK_REFUSED);
    settle();
    assert_refused(ROLE_HOST, ACTION_UNDO, DMK_REFUSED);
}

static void players_without_names_keep_their_numbers(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, .options.is_shared = true);
    play_moves("f3 e5 g4 Qh4#");
    act(ROLE_HOST, ACTION_REMATCH);
    settle();
    const struct tags *tags = &stored_game(playing.game.rematch_id)->live.record.tags;
    assert_string_equal(tags_get(tags, "White"), "Player 2");
    assert_string_equal(tags_get(tags, "Black"), "Player 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(no_undo_leaves_a_guest_alone_in_the_rematch),
        SESSION_TEST(players_without_names_keep_their_numbers),
        SESSION_TEST(a_guest_and_spectators_get_new_keys_that_outlast_a_restart),
        SESSION_TEST(asking_twice_makes_one_game),
        SESSION_TEST(only_the_computer_takes_a_level),
        SESSION_TEST(a_lone_player_gets_a_new_board_of_the_same_kind),
        SESSION_TEST(one_that_cannot_be_stored_can_be_accepted_again),
        SESSION_TEST(an_undo_calls_it_off),
        SESSION_TEST(a_refresh_forgets_one_that_was_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
