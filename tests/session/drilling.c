#include "drilling.h"

const struct game *drilled;
struct drill_session drilling;
const struct drill *const drill = &drilling.drill;

static int endings;

static void on_done(void *context)
{
    (void)context;
    endings++;
}

void new_session(void)
{
    drill_session_free(&drilling);
    drilling = (struct drill_session){.host = &fake.host, .on_done = on_done};
    endings = 0;
}

int open_drills(void **state)
{
    (void)state;
    open_host();
    new_session();
    drilled = test_settings("chess").game;
    return 0;
}

int close_drills(void **state)
{
    (void)state;
    new_session();
    close_host();
    return 0;
}

dmk_status await_drill(dmk_status started)
{
    OK(started);
    run_jobs();
    assert_int_equal(endings, 1);
    endings = 0;
    fault = drilling.fault;
    return drilling.status;
}

int64_t pose_next(void)
{
    OK(await_drill(drill_session_next(&drilling, &(struct drill_filter){.game = drilled}, &fault)));
    return drilling.stored.id;
}

dmk_status open_puzzle(int64_t id, const struct attempt *known)
{
    return await_drill(drill_session_open(&drilling, id, known, &fault));
}

void give_command(enum drill_command kind)
{
    OK(await_drill(drill_session_act(&drilling, kind, drill->rest.line.moves[0], &fault)));
}

void solve(void)
{
    while (!drilling.has_ended) {
        give_command(DRILL_ANSWER);
    }
}

void slip(void)
{
    do {
        const struct move move = random_move(&drill->record, &script.random);
        if (!move_equals(move, drill->rest.line.moves[0])) {
            OK(await_drill(drill_session_act(&drilling, DRILL_ANSWER, move, &fault)));
        }
    } while (drill->slips == 0);
}

void assert_result(enum drill_result result, int64_t wait_s)
{
    assert_true(drilling.has_ended);
    assert_int_equal(drilling.saving, DMK_OK);
    assert_int_equal(drilling.result, result);
    assert_in_range(drilling.spacing.due - host_calendar_s(&fake.host), wait_s - wait_s / 6,
                    wait_s);
}

void assert_cannot_act(void)
{
    assert_int_equal(drill_session_act(&drilling, DRILL_SKIP, NO_MOVE, NULL), DMK_GAME_OVER);
}

int64_t pose_long_puzzle(void)
{
    while (pose_next() != 0 && drill->puzzle.asked < 3) {
        solve();
    }
    return drilling.stored.id;
}
