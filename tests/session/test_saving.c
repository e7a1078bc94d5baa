/* What a session leaves in the library, also when that is locked, failing or changed by others. */
#include "playing.h"
#include "store/games/export.h"
#include "store/games/games.h"
#include "store/games/import.h"

static const struct game *rules;
static const enum library_state failures[] = {LIBRARY_UNWRITABLE, LIBRARY_MISSING};

static dmk_status begin_export(enum format format, void *context, struct fault *failure)
{
    (void)format, (void)context, (void)failure;
    return DMK_OK;
}

static dmk_status count_moves(int64_t id, const struct record *record, void *count,
                              struct fault *failure)
{
    (void)failure;
    *(int *)count = id == playing.game.id ? (int)record->tree.count - 1 : *(int *)count;
    return DMK_OK;
}

/* All the moves that an export has for the session's game, or -1 if it leaves the game out. */
static int exported_moves(void)
{
    int count = -1;
    struct export_tally tally;
    const struct export_request request = {.filter.game = game_session_rules(&playing),
                                           .context = &count,
                                           .begin = begin_export,
                                           .write = count_moves};
    OK(store_export(fake.path.text, &request, &tally, &fault));
    return count;
}

static void a_game_without_a_move_leaves_no_trace(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN);
        OK(try_action(ROLE_HOST, (struct action){.kind = ACTION_NAME, .name = "Ana"}));
        act(ROLE_HOST, ACTION_RESIGN);
        game_session_stop(&playing);
        assert_int_equal(playing.game.id, 0);

        BEGIN(rules->name, AT_ONE_SCREEN, .options.is_shared = true);
        act(ROLE_HOST, ACTION_RESIGN);
        assert_int_equal(exported_moves(), -1);
    }
}

static void an_export_has_the_game_as_it_stands_after_an_undo(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN);
        play_any();
        play_any();
        play_any();
        act(ROLE_HOST, ACTION_UNDO);
        act(ROLE_HOST, ACTION_UNDO);
        assert_int_equal(exported_moves(), 1);
        resume_game(playing.game.id);
        act(ROLE_HOST, ACTION_REDO);
        assert_int_equal(exported_moves(), 2);
    }
}

static void play_goes_on_under_a_lock_and_outlasts_a_crash(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, WITH_GUEST);
        set_library(LIBRARY_LOCKED);
        play_any();
        play_any();
        wait_ms(1000);
        assert_true(playing.game.is_pending);
        assert_string_equal(notice_code(ROLE_HOST), "");
        resume_game(playing.game.id);
        assert_int_equal(live->record.ply, 2);

        play_any();
        set_library(LIBRARY_FREE);
        wait_ms(1000);
        assert_int_equal(tick(), NEVER);
        assert_int_equal(library_number("SELECT plies FROM games ORDER BY id DESC"), 3);
    }
}

static void a_game_that_begins_under_a_lock_gets_its_id_later(void **state)
{
    (void)state;
    for (int id = 1; id <= 2; id++) {
        BEGIN("chess", AT_ONE_SCREEN);
        set_library(LIBRARY_LOCKED);
        play_moves("e4 e5");
        assert_int_equal(playing.game.id, 0);
        set_library(LIBRARY_FREE);
        if (id == 1) {
            wait_ms(1000);
            assert_int_equal(take_events(GAME_SAVING_CHANGED), 1);
        } else {
            game_session_stop(&playing);
        }
        assert_int_equal(playing.game.id, id);
        assert_int_equal(exported_moves(), 2);
    }
}

static void a_shared_game_refuses_what_cannot_be_saved(void **state)
{
    (void)state;
    static const enum action_kind kinds[] = {ACTION_MOVE, ACTION_UNDO, ACTION_RESIGN, ACTION_NAME};
    while (next_game(&rules, 1)) {
        BEGIN(rules->name, AT_ONE_SCREEN, .clock = {60000, 1000}, .options.is_shared = true);
        play_any();
        wait_ms(300);
        for (int i = 0; i < COUNT_OF(failures); i++) {
            set_library(failures[i]);
            for (int k = 0; k < COUNT_OF(kinds); k++) {
                assert_refused(ROLE_HOST, kinds[k], i == 0 ? DMK_BAD_FILE : DMK_SYSTEM);
                assert_message_contains(&fault.cause, "cannot be saved, so it is not done");
            }
        }
        set_library(LIBRARY_FREE);
        play_any();
        assert_int_equal(take_events(GAME_MOVED), 2);
    }
}

static void a_game_at_one_screen_plays_on_and_tries_again(void **state)
{
    (void)state;
    while (next_game(&rules, 1)) {
        for (int i = 0; i < COUNT_OF(failures); i++) {
            BEGIN(rules->name, AT_ONE_SCREEN);
            set_library(failures[i]);
            play_any();
            play_any();
            wait_ms(12000);
            assert_int_equal(take_events(GAME_SAVING_CHANGED), 1);
            assert_string_equal(notice_code(ROLE_HOST), "unsaved");

            set_library(LIBRARY_FREE);
            wait_ms(tick());
            assert_int_equal(take_events(GAME_SAVING_CHANGED), 1);
            assert_string_equal(notice_code(ROLE_HOST), "");
            assert_int_equal(stored_game(playing.game.id)->live.record.ply, 2);
        }
    }
}

static void a_flag_falls_unsaved_and_only_the_host_is_told_why(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST, .clock = {1000, 0});
    play_moves("e4 e5");
    set_library(LIBRARY_UNWRITABLE);
    wait_ms(1000);
    assert_true(live_is_over(live));
    const struct notice hosts = game_session_notice(&playing, ROLE_HOST);
    const struct notice guests = game_session_notice(&playing, guest());
    assert_message_contains(&hosts.text, fake.path.text);
    assert_string_equal(message_words(&guests.text, NULL).text, "The game is not being saved");

    set_library(LIBRARY_FREE);
    game_session_stop(&playing);
    assert_true(live_is_over(&stored_game(1)->live));
}

static void an_imported_game_becomes_ones_own_only_with_a_move(void **state)
{
    (void)state;
    BEGIN("chess", .moves = "e4 e5", .options = {.is_borrowed = true, .is_shared = true});
    struct import import = {.store = fake.other};
    OK(import_add(&import, &live->record, &fault));
    OK(import_flush(&import, &fault));
    import_free(&import);

    resume_game(1);
    set_library(LIBRARY_UNWRITABLE);
    assert_refused(ROLE_HOST, ACTION_MOVE, DMK_BAD_FILE);
    set_library(LIBRARY_FREE);
    act(ROLE_HOST, ACTION_UNDO);
    act(ROLE_HOST, ACTION_REDO);
    assert_int_equal(playing.game.id, 0);
    play_moves("Nf3");
    assert_int_equal(playing.game.id, 2);
    assert_int_equal(library_number("SELECT plies FROM games WHERE id = 1"), 2);
}

static void play_elsewhere(void)
{
    struct played_game *game = stored_game(playing.game.id);
    OK(live_play(&game->live, any_move(), fake.now_ms, &fault));
    OK(store_save(fake.other, game, fake.now_ms, &fault));
}

static void a_refresh_takes_up_what_another_program_played(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, AGAINST_SCRIPT);
        settle();
        play_any();
        tick();
        OK(game_session_refresh(&playing, &fault));
        assert_int_equal(fake.job_count, 1);

        const int64_t id = playing.game.id;
        play_elsewhere();
        OK(game_session_refresh(&playing, &fault));
        assert_int_equal(take_events(GAME_RELOADED), 1);
        settle();
        assert_int_equal(live->record.ply, 2);
        play_any();
        assert_int_equal(playing.game.id, id);
    }
}

static void a_refresh_under_a_lock_takes_up_what_follows_its_own_moves(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN);
    play_moves("e4");
    set_library(LIBRARY_LOCKED);
    play_moves("e5");
    play_elsewhere();
    OK(game_session_refresh(&playing, &fault));
    assert_int_equal(live->record.ply, 3);
    play_any();
    set_library(LIBRARY_FREE);
    wait_ms(1000);
    assert_int_equal(library_number("SELECT sum(plies) FROM games"), 4);
}

static void without_a_refresh_neither_programs_move_is_lost(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN);
    play_moves("e4");
    play_elsewhere();
    set_library(LIBRARY_MISSING);
    play_moves("e5 Nf3");
    set_library(LIBRARY_FREE);
    OK(game_session_refresh(&playing, &fault));
    play_moves("Nc6");
    assert_int_equal(playing.game.id, 2);
    assert_int_equal(stored_game(1)->live.record.ply, 2);
    assert_int_equal(stored_game(2)->live.record.ply, 4);
}

static void no_flag_falls_in_a_game_that_has_gone_on_elsewhere(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, .clock = {1000, 0});
    play_moves("e4");
    wait_ms(500);
    play_elsewhere();
    wait_ms(500);
    assert_int_equal(take_events(GAME_RELOADED), 1);
    assert_string_equal(ending_code(), "");
    assert_int_equal(library_number("SELECT sum(plies) FROM games"), 2);
}

static void the_computer_does_not_repeat_a_move_that_it_made_elsewhere(void **state)
{
    (void)state;
    BEGIN("chess", AGAINST_SCRIPT);
    settle();
    play_any();
    tick();
    play_elsewhere();
    settle();
    assert_int_equal(library_number("SELECT sum(plies) FROM games"), 2);
}

static void a_clock_does_not_bring_back_a_shared_game_that_was_deleted(void **state)
{
    (void)state;
    BEGIN("chess", AT_ONE_SCREEN, .clock = {1000, 0}, .options.is_shared = true);
    play_moves("e4");
    OK(store_delete(fake.other, &playing.game.id, 1, &fault));
    wait_ms(2000);
    assert_true(playing.is_gone);
    assert_int_equal(library_number("SELECT count(*) FROM games"), 0);
}

static void an_idle_copy_does_not_erase_an_offer(void **state)
{
    (void)state;
    BEGIN("chess", WITH_GUEST);
    play_moves("e4 e5");
    struct played_game idle = {0};
    OK(store_resume(fake.other, playing.game.id, &idle, &fault));
    act(ROLE_HOST, ACTION_DRAW);
    OK(store_save(fake.other, &idle, fake.now_ms, &fault));
    live_free(&idle.live);
    assert_int_equal(stored_game(playing.game.id)->live.draw_offer, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(no_flag_falls_in_a_game_that_has_gone_on_elsewhere),
        SESSION_TEST(the_computer_does_not_repeat_a_move_that_it_made_elsewhere),
        SESSION_TEST(a_clock_does_not_bring_back_a_shared_game_that_was_deleted),
        SESSION_TEST(an_idle_copy_does_not_erase_an_offer),
        SESSION_TEST(a_game_without_a_move_leaves_no_trace),
        SESSION_TEST(an_export_has_the_game_as_it_stands_after_an_undo),
        SESSION_TEST(play_goes_on_under_a_lock_and_outlasts_a_crash),
        SESSION_TEST(a_game_that_begins_under_a_lock_gets_its_id_later),
        SESSION_TEST(a_shared_game_refuses_what_cannot_be_saved),
        SESSION_TEST(a_game_at_one_screen_plays_on_and_tries_again),
        SESSION_TEST(a_flag_falls_unsaved_and_only_the_host_is_told_why),
        SESSION_TEST(an_imported_game_becomes_ones_own_only_with_a_move),
        SESSION_TEST(a_refresh_takes_up_what_another_program_played),
        SESSION_TEST(a_refresh_under_a_lock_takes_up_what_follows_its_own_moves),
        SESSION_TEST(without_a_refresh_neither_programs_move_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
