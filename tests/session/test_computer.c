/* Games against the computer: its turn, its pace, its answers and its failures. */
#include "playing.h"
#include "search/pace.h"

enum { LOSING = -900, WINNING = 900 };

static const struct game *rules;

static void every_game_is_played_to_its_end_against_a_level(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        BEGIN(rules->name, AGAINST_LEVEL(1));
        while (!live_is_over(live)) {
            if (live_outcome(live).claim != NULL) {
                act(ROLE_HOST, ACTION_DRAW);
            } else {
                play_any();
            }
            assert_int_equal(settle(), NEVER);
            assert_false(game_session_is_busy(&playing));
        }
        assert_ptr_not_equal(live_outcome(live).ending, &ending_forfeit);
        assert_int_equal(take_events(GAME_MOVED), live->record.ply);
        assert_null(playing.computer.player);
    }
}

static void a_seed_repeats_its_play(void **state)
{
    (void)state;
    uint64_t keys[8];
    bool has_varied = false;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        BEGIN("chess", AGAINST_LEVEL(1), .options.seed = i / 2);
        play_moves("a3");
        settle();
        keys[i] = live->record.keys[2];
        assert_int_equal(keys[i], keys[i - i % 2]);
        has_varied |= keys[i] != keys[0];
    }
    assert_true(has_varied);
}

static void it_keeps_to_the_pace_unless_it_is_short_of_time(void **state)
{
    (void)state;
    BEGIN("chess", AGAINST_LEVEL(1), .options.pace_ms = REPLY_PACE_MS);
    play_moves("a3");
    wait_ms(100);
    assert_int_equal(settle(), REPLY_PACE_MS - 100);
    wait_ms(REPLY_PACE_MS - 101);
    assert_true(game_session_is_busy(&playing));
    wait_ms(1);
    assert_int_equal(live->record.ply, 2);

    play_moves("h3");
    wait_ms(REPLY_PACE_MS);
    settle();
    assert_int_equal(live->record.ply, 4);

    BEGIN("chess", AGAINST_LEVEL(1), .clock = {30000, 0}, .options.pace_ms = REPLY_PACE_MS);
    play_moves("a3");
    settle();
    assert_int_equal(live->record.ply, 2);
}

static void an_undo_drops_its_answer_whenever_it_comes(void **state)
{
    (void)state;
    while (next_game(&rules, 2)) {
        for (int stage = 0; stage < 4; stage++) {
            BEGIN(rules->name, AGAINST_SCRIPT, .options.pace_ms = REPLY_PACE_MS);
            settle();
            play_any();
            assert_refused(ROLE_HOST, ACTION_MOVE, DMK_REFUSED);
            tick();
            if (stage == 1) {
                work_on_job();
            } else if (stage > 1) {
                run_job();
                wait_ms(stage == 3 ? REPLY_PACE_MS : 0);
            }
            assert_int_equal(live->record.ply, stage == 3 ? 2 : 1);
            act(ROLE_HOST, ACTION_UNDO);
            assert_int_equal(settle(), NEVER);
            assert_int_equal(live->record.ply, 0);
            act(ROLE_HOST, ACTION_REDO);
            assert_int_equal(live->record.ply, stage == 3 ? 2 : 1);
        }
    }
}

static void it_takes_a_draw_only_when_it_stands_worse(void **state)
{
    (void)state;
    BEGIN("chess", AGAINST_SCRIPT);
    script.score = WINNING;
    play_moves("a3");
    act(ROLE_HOST, ACTION_DRAW);
    settle();
    assert_int_equal(take_events(GAME_DECLINED), 1);
    assert_int_equal(live->record.ply, 2);
    assert_string_equal(notice_code(ROLE_HOST), "declined");

    /* An offer that comes while it thinks is judged by what it finds. */
    script.score = LOSING;
    play_moves("h3");
    assert_string_equal(notice_code(ROLE_HOST), "");
    tick();
    act(ROLE_HOST, ACTION_DRAW);
    settle();
    assert_ptr_equal(live_outcome(live).ending, &ending_agreement);
    assert_int_equal(live->record.ply, 3);
}

static void it_may_resign(void **state)
{
    (void)state;
    BEGIN("chess", SCRIPT_FIRST, .moves = "e4 e5");
    script.resigns = true;
    settle();
    assert_ptr_equal(live_outcome(live).ending, &ending_resignation);
    assert_int_equal(live_outcome(live).winner, DMK_BLACK);
}

static void an_engine_gives_its_name_and_gets_the_move_time(void **state)
{
    (void)state;
    BEGIN("chess", SCRIPT_FIRST, .options.move_time_ms = 250);
    settle();
    assert_int_equal(take_events(GAME_NAMED), 1);
    assert_string_equal(tags_get(&live->record.tags, "White"), SCRIPTED_NAME);
    assert_int_equal(script.limits.move_time_ms, 250);

    OK(game_check_players(&fake.host, &playing.game, &fault));
    fake.host.outside_players = NULL;
    assert_int_equal(game_check_players(&fake.host, &playing.game, NULL), DMK_REFUSED);
}

static void an_engine_that_fails_forfeits_and_an_undo_restarts_it(void **state)
{
    (void)state;
    BEGIN("chess", AGAINST_SCRIPT);
    script.fails = true;
    play_moves("e4");
    settle();
    assert_int_equal(take_events(GAME_ENGINE_FAILED), 1);
    assert_message_contains(&playing.computer.job.fault.cause, "it crashed");
    assert_ptr_equal(live_outcome(live).ending, &ending_forfeit);
    assert_int_equal(script.open_count, 0);

    script.fails = false;
    act(ROLE_HOST, ACTION_UNDO);
    play_moves("d4");
    settle();
    assert_int_equal(live->record.ply, 2);
}

static void an_engine_that_cannot_start_loses_nothing(void **state)
{
    (void)state;
    BEGIN("chess", SCRIPT_FIRST, .clock = {1000, 0});
    script.is_missing = true;
    assert_int_equal(settle(), NEVER);
    assert_int_equal(take_events(GAME_ENGINE_NOT_FOUND), 1);
    assert_message_contains(&playing.computer.job.fault.cause, "no such engine");
    assert_false(game_session_is_busy(&playing));
    assert_string_equal(ending_code(), "");
    assert_int_equal(library_number("SELECT count(*) FROM games"), 0);
}

static void its_swap_is_told_until_the_next_move(void **state)
{
    (void)state;
    static const char *const choices[] = {"swap", "stay"};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        BEGIN("gomoku opening=swap2", AGAINST_SCRIPT);
        const dmk_colour before = position_acting_colour(record_position(&live->record));
        script.moves = choices[i];
        play_moves("h8 h9 i8");
        settle();
        const bool is_swapped = position_acting_colour(record_position(&live->record)) != before;
        assert_int_equal(is_swapped, i == 0);
        assert_string_equal(notice_code(ROLE_HOST), is_swapped ? "swapped" : "");
        assert_string_equal(notice_code(ROLE_SPECTATOR), "");
        if (is_swapped) {
            const struct notice notice = game_session_notice(&playing, ROLE_HOST);
            assert_message_contains(&notice.text, "you now play White");
            assert_string_equal(tags_get(&live->record.tags, "Black"), SCRIPTED_NAME);
        }
        play_any();
        assert_string_equal(notice_code(ROLE_HOST), "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(every_game_is_played_to_its_end_against_a_level),
        SESSION_TEST(a_seed_repeats_its_play),
        SESSION_TEST(it_keeps_to_the_pace_unless_it_is_short_of_time),
        SESSION_TEST(an_undo_drops_its_answer_whenever_it_comes),
        SESSION_TEST(it_takes_a_draw_only_when_it_stands_worse),
        SESSION_TEST(it_may_resign),
        SESSION_TEST(an_engine_gives_its_name_and_gets_the_move_time),
        SESSION_TEST(an_engine_that_fails_forfeits_and_an_undo_restarts_it),
        SESSION_TEST(an_engine_that_cannot_start_loses_nothing),
        SESSION_TEST(its_swap_is_told_until_the_next_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
