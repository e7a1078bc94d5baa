/* What people do in a game. Each action has a check, which says whether the seat can do it now, and
 * a change. */
#include "session/game/parts.h"

struct offer game_session_offer(const struct game_session *session)
{
    const int seat = session->game.live.draw_offer;
    return seat != NO_SEAT ? (struct offer){OFFER_DRAW, seat} : session->talk.request;
}

static bool has_offered(const struct game_session *session, int seat, enum offer_kind kind)
{
    const struct offer offer = game_session_offer(session);
    return offer.kind == kind && offer.seat == seat;
}

/* Two people who are not at one screen. */
static bool needs_consent(const struct game_session *session)
{
    return game_session_rules(session)->seats == 2 && game_session_has_guest(session) &&
           live_computer_seat(&session->game.live) == NO_SEAT;
}

/* Whose turn an undo or a redo leads to. */
static int stepping_seat(const struct game_session *session, int seat)
{
    return game_session_shares_screen(session) ? NO_SEAT : seat;
}

static bool claims_with_move(const struct action *action)
{
    return action->kind == ACTION_DRAW && move_exists(action->move);
}

/* Checks */

static dmk_status check_nothing(const struct game_session *session, int seat, struct fault *fault)
{
    (void)session, (void)seat, (void)fault;
    return DMK_OK;
}

static dmk_status check_open(const struct game_session *session, int seat, struct fault *fault)
{
    (void)seat;
    return record_check_in_play(&session->game.live.record, fault);
}

static dmk_status check_turn(const struct game_session *session, int seat, struct fault *fault)
{
    TRY(check_open(session, seat, fault));
    return seat == live_turn(&session->game.live).seat
               ? DMK_OK
               : FAIL(fault, DMK_REFUSED, "it is not your turn");
}

static dmk_status check_not_repeated(const struct game_session *session, int seat,
                                     enum offer_kind kind, struct fault *fault)
{
    return has_offered(session, seat, kind) ? FAIL(fault, DMK_REFUSED, "your offer still stands")
                                            : DMK_OK;
}

static dmk_status check_no_rematch(const struct game_session *session, struct fault *fault)
{
    return session->game.rematch_id != 0 || session->rematch.job.is_running
               ? FAIL(fault, DMK_REFUSED, "the rematch has begun already")
               : DMK_OK;
}

static dmk_status check_undo(const struct game_session *session, int seat, struct fault *fault)
{
    const struct live_game *live = &session->game.live;
    if (game_has_secrets(game_session_rules(session)) && live_is_over(live)) {
        return FAIL(fault, DMK_GAME_OVER, "the mines are no longer a secret: start another game");
    }
    TRY(game_session_has_guest(session) ? check_no_rematch(session, fault) : DMK_OK);
    TRY(live_check_undo(live, stepping_seat(session, seat), fault));
    return check_not_repeated(session, seat, OFFER_UNDO, fault);
}

static dmk_status check_redo(const struct game_session *session, int seat, struct fault *fault)
{
    (void)seat;
    const bool has_move = record_next_node(&session->game.live.record) != NO_NODE;
    return has_move && !needs_consent(session)
               ? DMK_OK
               : FAIL(fault, DMK_REFUSED, "there is no move to play again");
}

static dmk_status check_draw(const struct game_session *session, int seat, struct fault *fault)
{
    TRY(check_open(session, seat, fault));
    if (game_session_rules(session)->seats == 1) {
        return FAIL(fault, DMK_UNSUPPORTED, "this game has no draws");
    }
    const bool can_claim = live_outcome(&session->game.live).claim != NULL;
    return can_claim || game_session_shares_screen(session)
               ? DMK_OK
               : check_not_repeated(session, seat, OFFER_DRAW, fault);
}

static dmk_status check_rematch(const struct game_session *session, int seat, struct fault *fault)
{
    if (!live_is_over(&session->game.live)) {
        return FAIL(fault, DMK_REFUSED, "the game is not over yet");
    }
    TRY(check_no_rematch(session, fault));
    return check_not_repeated(session, seat, OFFER_REMATCH, fault);
}

static dmk_status check_offered(const struct game_session *session, int seat, struct fault *fault)
{
    const struct offer offer = game_session_offer(session);
    const bool is_for_seat = offer.seat != seat || game_session_shares_screen(session);
    if (offer.kind == OFFER_NONE || !is_for_seat || session->rematch.job.is_running) {
        return FAIL(fault, DMK_REFUSED, "there is no offer to answer");
    }
    return DMK_OK;
}

/* Changes */

static void request(struct game_session *session, int seat, enum offer_kind kind,
                    enum game_event *event)
{
    live_decline_draw(&session->game.live);
    session->talk.request = (struct offer){kind, seat};
    *event = GAME_OFFERED;
}

/* Someone who has asked for a draw gets it with any move that allows the claim. */
static dmk_status play(struct game_session *session, int seat, const struct action *action,
                       int64_t now_ms, enum game_event *event, struct fault *fault)
{
    struct live_game *live = &session->game.live;
    *event = GAME_MOVED;
    TRY(live_play(live, action->move, now_ms, fault));
    const bool claims = move_exists(session->game.claiming) && live_outcome(live).claim != NULL;
    const bool seeks_draw = (claims || action->kind == ACTION_DRAW) && !live_is_over(live);
    return seeks_draw ? live_seek_draw(live, seat, now_ms, fault) : DMK_OK;
}

static dmk_status undo(struct game_session *session, int seat, const struct action *action,
                       int64_t now_ms, enum game_event *event, struct fault *fault)
{
    if (needs_consent(session) && action->kind != ACTION_ACCEPT) {
        request(session, seat, OFFER_UNDO, event);
        return DMK_OK;
    }
    *event = GAME_UNDONE;
    return live_undo(&session->game.live, stepping_seat(session, seat), now_ms, fault);
}

static dmk_status redo(struct game_session *session, int seat, const struct action *action,
                       int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action;
    *event = GAME_REDONE;
    return live_redo(&session->game.live, stepping_seat(session, seat), now_ms, fault);
}

static dmk_status draw(struct game_session *session, int seat, const struct action *action,
                       int64_t now_ms, enum game_event *event, struct fault *fault)
{
    struct live_game *live = &session->game.live;
    const bool is_granted =
        live_outcome(live).claim != NULL || has_offered(session, 1 - seat, OFFER_DRAW);
    if (claims_with_move(action) && !is_granted) {
        return play(session, seat, action, now_ms, event, fault);
    }
    /* At one screen, the second to ask is the other player. */
    const bool answers = game_session_shares_screen(session) && live->draw_offer == seat;
    TRY(live_seek_draw(live, answers ? 1 - seat : seat, now_ms, fault));
    if (action->is_agreed && game_session_shares_screen(session) && !live_is_over(live)) {
        TRY(live_seek_draw(live, 1 - seat, now_ms, fault));
    }
    *event = live_is_over(live) ? GAME_ENDED : GAME_OFFERED;
    session->talk.request.kind = OFFER_NONE;
    if (*event == GAME_OFFERED && seat == live_turn(live).seat) {
        return live_find_claiming_move(live, &session->game.claiming, fault);
    }
    return DMK_OK;
}

static dmk_status resign(struct game_session *session, int seat, const struct action *action,
                         int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action;
    *event = GAME_ENDED;
    return live_end(&session->game.live, seat, &ending_resignation, now_ms, fault);
}

static dmk_status offer_rematch(struct game_session *session, int seat, const struct action *action,
                                int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)action, (void)now_ms, (void)fault;
    request(session, seat, OFFER_REMATCH, event);
    return DMK_OK;
}

static dmk_status accept(struct game_session *session, int seat, const struct action *action,
                         int64_t now_ms, enum game_event *event, struct fault *fault)
{
    const struct offer offer = game_session_offer(session);
    return offer.kind == OFFER_UNDO ? undo(session, offer.seat, action, now_ms, event, fault)
                                    : draw(session, seat, action, now_ms, event, fault);
}

static dmk_status decline(struct game_session *session, int seat, const struct action *action,
                          int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)seat, (void)action, (void)now_ms, (void)fault;
    session->talk.declined = game_session_offer(session).kind;
    session->talk.request.kind = OFFER_NONE;
    live_decline_draw(&session->game.live);
    *event = GAME_DECLINED;
    return DMK_OK;
}

static dmk_status name(struct game_session *session, int seat, const struct action *action,
                       int64_t now_ms, enum game_event *event, struct fault *fault)
{
    (void)now_ms;
    *event = GAME_NAMED;
    return plan_name_seat(&session->game.live.seats[seat], action->name, fault);
}

static const struct {
    dmk_status (*check)(const struct game_session *session, int seat, struct fault *fault);
    game_change *change;
} actions[ACTION_KINDS] = {
    [ACTION_MOVE] = {check_turn, play},
    [ACTION_UNDO] = {check_undo, undo},
    [ACTION_DRAW] = {check_draw, draw},
    [ACTION_RESIGN] = {check_open, resign},
    [ACTION_REMATCH] = {check_rematch, offer_rematch},
    [ACTION_ACCEPT] = {check_offered, accept},
    [ACTION_DECLINE] = {check_offered, decline},
    [ACTION_NAME] = {check_nothing, name},
    [ACTION_REDO] = {check_redo, redo},
};

dmk_status game_session_check(const struct game_session *session, enum role role,
                              enum action_kind kind, struct fault *fault)
{
    const int seat = game_session_seat(session, role);
    if (seat == NO_SEAT) {
        return FAIL(fault, STATUS_FORBIDDEN, "you are only watching this game");
    }
    return actions[kind].check(session, seat, fault);
}

static bool agrees_on_rematch(const struct game_session *session, int seat, struct action action)
{
    const bool is_offered = has_offered(session, 1 - seat, OFFER_REMATCH);
    /* A level can only be meant for the computer, and the rematch refuses it otherwise. */
    return action.kind == ACTION_REMATCH
               ? is_offered || !needs_consent(session) || action.level != 0
               : is_offered && action.kind == ACTION_ACCEPT;
}

/* A claim that comes with a move is allowed when the move is, even if an offer stands already. */
static enum action_kind checked_kind(const struct game_session *session, struct action action)
{
    return claims_with_move(&action) && game_session_rules(session)->seats == 2 ? ACTION_MOVE
                                                                                : action.kind;
}

dmk_status game_session_act(struct game_session *session, enum role role, struct action action,
                            struct fault *fault)
{
    const int64_t now_ms = host_now_ms(session->host);
    const int seat = game_session_seat(session, role);
    game_let_flag_fall(session, now_ms);
    TRY(game_session_check(session, role, checked_kind(session, action), fault));
    if (agrees_on_rematch(session, seat, action)) {
        return rematch_begin(session, action.level, fault);
    }
    return game_make(session, actions[action.kind].change, seat, &action, now_ms, fault);
}
