/* When a clock runs, and what happens when it runs out. */
#include "session/game/parts.h"

static bool is_timed(const struct live_game *live)
{
    return time_control_is_set(live->clock.control);
}

/* Moves that a game was set up with have no times, and do not start a clock that could run out. */
static bool was_played_on_clock(const struct live_game *live, int ply)
{
    const struct record *record = &live->record;
    return ply > 0 &&
           (!is_timed(live) || record->tree.nodes[record->nodes[ply]].clock_ms != NO_CLOCK);
}

/* A guest who has never opened the link, nor moved, must not lose on time. */
static bool is_awaited(const struct game_session *session, int seat)
{
    const struct live_game *live = &session->game.live;
    bool has_come = session->has_come[seat] || !game_session_is_guests(session, seat);
    for (int ply = live->record.ply; !has_come && was_played_on_clock(live, ply); ply--) {
        has_come = position_turn(&live->record.positions[ply - 1]).seat == seat;
    }
    return !has_come;
}

/* A person who walks away can lose on time, but the computer is charged only while it thinks. */
static bool should_run(const struct game_session *session)
{
    const struct live_game *live = &session->game.live;
    if (live_is_over(live) || !was_played_on_clock(live, live->record.ply) ||
        session->clock_holds > 0) {
        return false;
    }
    if (live_computer_is_to_act(live)) {
        return session->computer.state == COMPUTER_THINKING ||
               session->computer.state == COMPUTER_READY;
    }
    return !is_awaited(session, live_turn(live).seat) && (!session->is_left || is_timed(live));
}

bool game_settle_clock(struct game_session *session, int64_t now_ms)
{
    struct live_game *live = &session->game.live;
    const bool runs = should_run(session);
    if (runs == (live->clock.running != NO_SEAT)) {
        return false;
    }
    if (runs) {
        live_resume(live, now_ms);
    } else {
        live_pause(live, now_ms);
    }
    return true;
}

static int64_t flag_due_ms(const struct live_game *live, int64_t now_ms)
{
    const struct game_clock *clock = &live->clock;
    const bool can_fall = is_timed(live) && clock->running != NO_SEAT;
    return can_fall ? now_ms + game_clock_reading(clock, clock->running, now_ms) : NEVER;
}

/* Gives the time of the next such save. */
static int64_t save_reading(struct game_session *session, int64_t now_ms)
{
    const int interval_ms = session->options.clock_save_ms;
    const struct game_clock *clock = &session->game.live.clock;
    if (interval_ms == 0 || flag_due_ms(&session->game.live, now_ms) == NEVER) {
        return NEVER;
    }
    if (now_ms >= max_int64(session->clock_saved_ms, clock->since_ms) + interval_ms) {
        session->clock_saved_ms = now_ms;
        game_save(session);
    }
    return max_int64(session->clock_saved_ms, clock->since_ms) + interval_ms;
}

int64_t game_clock_tick(struct game_session *session, int64_t now_ms)
{
    if (game_settle_clock(session, now_ms)) {
        if (session->is_left) {
            game_save(session);
        }
        game_tell(session, GAME_STATE_CHANGED);
    }
    return min_int64(flag_due_ms(&session->game.live, now_ms), save_reading(session, now_ms));
}

static dmk_status end_on_time(struct game_session *session, int seat, const struct action *action,
                              int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)seat, (void)action, (void)fault;
    live_check_flag(&session->game.live, now_ms);
    *event = GAME_ENDED;
    return DMK_OK;
}

bool game_flag_is_due(const struct game_session *session, int64_t now_ms)
{
    return flag_due_ms(&session->game.live, now_ms) <= now_ms;
}

void game_let_flag_fall(struct game_session *session, int64_t now_ms)
{
    if (game_flag_is_due(session, now_ms)) {
        const dmk_status never_fails = game_make(session, end_on_time, NO_SEAT, NULL, now_ms, NULL);
        (void)never_fails;
    }
}

void game_session_hold_clock(struct game_session *session)
{
    const int64_t now_ms = host_now_ms(session->host);
    game_let_flag_fall(session, now_ms);
    session->clock_holds++;
    game_clock_tick(session, now_ms);
}

void game_session_release_clock(struct game_session *session)
{
    session->clock_holds--;
    game_clock_tick(session, host_now_ms(session->host));
}
