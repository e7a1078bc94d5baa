/* The computer's seat: it starts, answers offers, thinks and moves. */
#include "base/utf8.h"
#include "players/opponent.h"
#include "players/user_endgames.h"
#include "session/game/parts.h"

/* A job that ends brings a tick, so this matters only if none could start. */
enum { RETRY_MS = MS_PER_SECOND };

/* Jobs */

static dmk_status start_player(struct job *job, struct fault *fault)
{
    struct computer *computer = job->context;
    if (computer->player != NULL) {
        return DMK_OK;
    }
    TRY(open_with_endgames(&computer->player, computer->seat.player, record_game(&computer->record),
                           job->host->outside_players, fault));
    return player_new_game(computer->player, computer->seed, fault);
}

static dmk_status think(struct job *job, struct fault *fault)
{
    struct computer *computer = job->context;
    TRY(start_player(job, fault));
    computer->question.record = &computer->record;
    computer->question.settings = &computer->settings;
    computer->question.signals = &job->signals;
    return player_ask(computer->player, &computer->question, &computer->answer, fault);
}

/* The next tick takes the result, at a moment when the game may change. */
static void on_done(struct job *job)
{
    struct computer *computer = job->context;
    computer->state = computer->state == COMPUTER_THINKING ? COMPUTER_READY : computer->state;
}

static dmk_status begin_job(struct game_session *session, int seat, bool thinks,
                            struct fault *fault)
{
    struct computer *computer = &session->computer;
    computer->seat = session->game.live.seats[seat];
    computer->seed = session->options.seed;
    TRY(record_copy(&computer->record, &session->game.live.record, fault));
    computer->settings = session->game.settings;
    const struct job job = {JOB_MOVE, thinks ? think : start_player, on_done, .context = computer};
    TRY(job_start(&computer->job, session->host, &job, fault));
    computer->state = thinks ? COMPUTER_THINKING : COMPUTER_STARTING;
    return DMK_OK;
}

void computer_interrupt(struct computer *computer)
{
    if (computer->state != COMPUTER_STARTING) {
        job_cancel(&computer->job);
        computer->state = COMPUTER_IDLE;
    }
}

void computer_free(struct computer *computer)
{
    job_cancel(&computer->job);
    player_close(computer->player);
    record_free(&computer->record);
    computer->player = NULL;
    computer->state = COMPUTER_IDLE;
}

/* Changes */

static bool wants_draw(const struct game_session *session)
{
    const struct player *player = session->computer.player;
    return player != NULL && player_accepts_draw(player, &session->game.live.record);
}

static bool claims_draw(const struct game_session *session)
{
    const struct outcome outcome = live_outcome(&session->game.live);
    return outcome.ending == NULL && outcome.claim != NULL && wants_draw(session);
}

static dmk_status answer_offer(struct game_session *session, int seat, const struct action *action,
                               int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action;
    if (wants_draw(session)) {
        *event = GAME_ENDED;
        return live_seek_draw(&session->game.live, seat, now_ms, fault);
    }
    *event = GAME_DECLINED;
    session->talk.declined = OFFER_DRAW;
    live_decline_draw(&session->game.live);
    return DMK_OK;
}

static dmk_status take_turn(struct game_session *session, int seat, const struct action *action,
                            int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action;
    struct live_game *live = &session->game.live;
    const struct answer *answer = &session->computer.answer;
    const bool would_draw = wants_draw(session);
    *event = GAME_ENDED;
    if (claims_draw(session)) {
        return live_seek_draw(live, seat, now_ms, fault);
    }
    if (answer->resigns) {
        return live_end(live, seat, &ending_resignation, now_ms, fault);
    }
    *event = GAME_MOVED;
    TRY(live_play(live, answer->move, now_ms, fault));
    const bool claims = would_draw && !live_is_over(live) && live_outcome(live).claim != NULL;
    return claims ? live_seek_draw(live, seat, now_ms, fault) : DMK_OK;
}

static dmk_status forfeit(struct game_session *session, int seat, const struct action *action,
                          int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action;
    *event = GAME_ENDED;
    return live_end(&session->game.live, seat, &ending_forfeit, now_ms, fault);
}

static dmk_status take_name(struct game_session *session, int seat, const struct action *action,
                            int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action, (void)now_ms, (void)fault;
    struct seat *taken = &session->game.live.seats[seat];
    struct buffer out = buffer_over(taken->name, sizeof taken->name);
    const char *name = player_name(session->computer.player);
    utf8_add_printable(&out, name, strlen(name));
    *event = GAME_NAMED;
    return DMK_OK;
}

/* Its turn */

static dmk_status answer_any_offer(struct game_session *session, int seat, int64_t now_ms,
                                   struct fault *fault)
{
    const bool is_offered = session->game.live.draw_offer == 1 - seat;
    return is_offered ? game_make(session, answer_offer, seat, NULL, now_ms, fault) : DMK_OK;
}

static dmk_status take_answer(struct game_session *session, int seat, int64_t now_ms,
                              struct fault *fault)
{
    TRY(session->computer.job.status);
    TRY(answer_any_offer(session, seat, now_ms, fault));
    return live_is_over(&session->game.live)
               ? DMK_OK
               : game_make(session, take_turn, seat, NULL, now_ms, fault);
}

bool computer_move_is_due(const struct computer *computer, int64_t now_ms)
{
    return computer->state == COMPUTER_READY && now_ms >= computer->reply_due_ms;
}

static dmk_status take_result(struct game_session *session, int seat, int64_t now_ms)
{
    struct computer *computer = &session->computer;
    struct fault *fault = &computer->job.fault;
    if (computer->state == COMPUTER_STARTING && !computer->job.is_running) {
        if (computer->job.status != DMK_OK) {
            computer_free(computer);
            computer->state = COMPUTER_MISSING;
            game_tell(session, GAME_ENGINE_NOT_FOUND);
            return DMK_OK;
        }
        computer->state = COMPUTER_IDLE;
        return game_make(session, take_name, seat, NULL, now_ms, fault);
    }
    if (computer_move_is_due(computer, now_ms) &&
        take_answer(session, seat, now_ms, fault) != DMK_OK) {
        game_tell(session, GAME_ENGINE_FAILED);
        return game_make(session, forfeit, seat, NULL, now_ms, NULL);
    }
    return DMK_OK;
}

/* Another program starts off the clock, and only then has a name. */
static bool must_start(const struct game_session *session, int seat)
{
    const struct seat *taken = &session->game.live.seats[seat];
    return session->computer.player == NULL &&
           (opponent_plain_level(taken->player) == 0 || taken->name[0] == '\0');
}

static dmk_status go_on(struct game_session *session, int seat, int64_t now_ms)
{
    struct computer *computer = &session->computer;
    const struct live_game *live = &session->game.live;
    TRY(take_result(session, seat, now_ms));
    if (computer->state != COMPUTER_IDLE || live_is_over(live)) {
        return DMK_OK;
    }
    if (must_start(session, seat)) {
        return begin_job(session, seat, false, NULL);
    }
    TRY(answer_any_offer(session, seat, now_ms, NULL));
    if (!live_computer_is_to_act(live)) {
        return DMK_OK;
    }
    computer->question = opponent_question(live, seat, session->options.move_time_ms, now_ms);
    computer->reply_due_ms =
        now_ms + (opponent_can_linger(&computer->question) ? session->options.pace_ms : 0);
    return begin_job(session, seat, true, NULL);
}

int64_t computer_tick(struct game_session *session, int64_t now_ms)
{
    struct computer *computer = &session->computer;
    const int seat = live_computer_seat(&session->game.live);
    if (seat == NO_SEAT || session->is_left) {
        computer_interrupt(computer);
        return NEVER;
    }
    if (go_on(session, seat, now_ms) != DMK_OK) {
        return now_ms + RETRY_MS;
    }
    return computer->state == COMPUTER_READY ? computer->reply_due_ms : NEVER;
}

bool game_session_is_busy(const struct game_session *session)
{
    const struct live_game *live = &session->game.live;
    const int seat = live_computer_seat(live);
    if (seat == NO_SEAT || live_is_over(live) || session->is_left ||
        session->computer.state == COMPUTER_MISSING) {
        return false;
    }
    return session->computer.state != COMPUTER_IDLE || must_start(session, seat) ||
           live_computer_is_to_act(live) || live->draw_offer == 1 - seat;
}
