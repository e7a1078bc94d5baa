/* Anyone does anything at any time, in every game, while the library comes and goes. */
#include "playing.h"
#include "search/pace.h"

enum { STEPS = 150, MOST_MOVES_IN_A_ROW = 20 };

static const struct game *rules;
static struct random dice = {1};
static int done[ACTION_KINDS];

static bool one_in(int count)
{
    return random_below(&dice, count) == 0;
}

static int take_all_events(void)
{
    int count = 0;
    for (int event = 0; event <= GAME_ENGINE_NOT_FOUND; event++) {
        count += take_events(event);
    }
    return count;
}

static bool can_save(void)
{
    return fake.library == LIBRARY_FREE || fake.library == LIBRARY_LOCKED;
}

static void act_at_random(void)
{
    const enum role role = one_in(4) ? (enum role)random_below(&dice, ROLE_COUNT)
                                     : role_of(live_turn(live).seat ^ one_in(4));
    struct action action = {.kind = one_in(2) ? ACTION_MOVE : random_below(&dice, ACTION_KINDS),
                            .name = one_in(2) ? "Ana" : ""};
    const bool claims = action.kind == ACTION_DRAW && rules->seats == 2 && one_in(2);
    if (action.kind == ACTION_MOVE || claims) {
        action.move = random_move(&live->record, &dice);
    }
    const enum action_kind checked = move_exists(action.move) ? ACTION_MOVE : action.kind;
    const dmk_status expected = game_session_check(&playing, role, checked, NULL);
    struct buffer before = describe_session();
    take_all_events();

    const dmk_status status = try_action(role, action);
    if (expected != DMK_OK || can_save() || !playing.options.is_shared) {
        assert_int_equal(status, expected);
    }
    if (status != DMK_OK) {
        struct buffer after = describe_session();
        assert_string_equal(buffer_text(&after), buffer_text(&before));
        assert_int_equal(take_all_events(), 0);
        buffer_free(&after);
    } else if (!playing.rematch.job.is_running) {
        assert_true(take_all_events() > 0);
        assert_false(playing.options.is_shared && game_session_is_unsaved(&playing));
    }
    done[action.kind] += status == DMK_OK;
    buffer_free(&before);
}

/* Until the deadline, a tick has nothing to do. */
static void wait_at_random(void)
{
    const int64_t time_ms = random_below(&dice, one_in(8) ? 6000 : 400);
    const int64_t quiet_ms = min_int64(time_ms, tick() - 1);
    take_all_events();
    fake.now_ms += quiet_ms;
    tick();
    assert_int_equal(take_all_events(), 0);
    wait_ms(time_ms - quiet_ms);
}

static void come_or_go(void)
{
    const enum role role = (enum role)random_below(&dice, ROLE_COUNT);
    if (playing.watchers[role] > 0) {
        game_session_unwatch(&playing, role);
    } else {
        game_session_watch(&playing, role);
    }
}

static void crash_and_resume(void)
{
    if (playing.game.id != 0 && !game_session_is_unsaved(&playing)) {
        const uint64_t key = position_key(record_position(&live->record));
        const int64_t id = playing.game.id;
        if (one_in(2)) {
            game_session_stop(&playing);
        }
        resume_game(id);
        assert_int_equal(position_key(record_position(&live->record)), key);
    }
}

static void change_circumstances(void)
{
    set_library(one_in(2) ? LIBRARY_FREE : random_below(&dice, LIBRARY_STATES));
    fake.limits[JOB_MOVE] = !one_in(4);
    script.score = one_in(2) ? -900 : 900;
    script.fails = one_in(12);
}

static void take_step(void)
{
    static void (*const steps[])(void) = {act_at_random,  act_at_random,        act_at_random,
                                          act_at_random,  act_at_random,        wait_at_random,
                                          wait_at_random, change_circumstances, come_or_go};
    if (one_in(40)) {
        crash_and_resume();
    } else if (!one_in(2) || !run_job()) {
        steps[random_below(&dice, COUNT_OF(steps))]();
    }
    const int64_t left_ms = tick();
    const int running = live->clock.running;
    assert_true(running == NO_SEAT || (running == live_turn(live).seat && !live_is_over(live)));
    if (running != NO_SEAT && time_control_is_set(live->clock.control)) {
        assert_in_range(left_ms, 1, reading_ms(running));
    }
    assert_true(!game_session_is_busy(&playing) || fake.job_count > 0 || left_ms != NEVER);
}

/* Once all is well again, the computer has its say and the library has the game. */
static void assert_recovers(void)
{
    set_library(LIBRARY_FREE);
    fake.limits[JOB_MOVE] = 1;
    game_session_arrive(&playing, ROLE_HOST);
    for (int i = 0; i < MOST_MOVES_IN_A_ROW; i++) {
        settle();
        wait_ms(5000);
    }
    assert_false(game_session_is_busy(&playing));
    assert_false(game_session_is_unsaved(&playing) || playing.game.is_pending);
    game_session_stop(&playing);
    assert_int_equal(fake.job_count + script.open_count, 0);
}

static void every_game_survives_random_actions(void **state)
{
    (void)state;
    static const struct opening kinds[] = {
        {AT_ONE_SCREEN},
        {.players = {{.kind = SEAT_GUEST}, {.kind = SEAT_GUEST}}, .options.is_shared = true},
        {WITH_GUEST},
        {AGAINST_SCRIPT},
        {SCRIPT_FIRST, .options.is_shared = true}};
    while (next_game(&rules, 1)) {
        for (int i = 0; i < (rules->seats == 2 ? COUNT_OF(kinds) : 2); i++) {
            struct opening opening = kinds[i];
            const bool swaps = strcmp(rules->family, "gomoku") == 0 && one_in(2);
            opening.game = swaps ? "renju opening=taraguchi10" : rules->name;
            opening.clock = (struct time_control){one_in(2) ? 0 : 4000, one_in(2) ? 0 : 500};
            opening.options.pace_ms = REPLY_PACE_MS;
            begin_game(opening);
            for (int step = 0; step < STEPS; step++) {
                take_step();
            }
            assert_recovers();
        }
    }
    for (int kind = 0; kind < ACTION_KINDS; kind++) {
        assert_true(done[kind] > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SESSION_TEST(every_game_survives_random_actions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
