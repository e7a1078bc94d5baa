#include "server/actions.h"

#include "server/refusal.h"
#include "server/request_line.h"
#include "server/room_saving.h"
#include "server/room_start.h"
#include "json/json.h"

/* Two people who are not at one screen. */
static bool needs_consent(const struct room *room)
{
    return room_game(room)->seats == 2 && room_has_guest(room) &&
           live_computer_seat(&room->live) == NO_SEAT;
}

static bool shares_screen(const struct room *room)
{
    return room_seats(room, PASS_HOST, 0) && room_seats(room, PASS_HOST, 1);
}

static bool has_offered(const struct room *room, int seat, enum offer_kind kind)
{
    const struct offer offer = room_offer(room);
    return offer.kind == kind && offer.seat == seat;
}

static dmk_status check_not_repeated(const struct room *room, int seat, enum offer_kind kind,
                                     struct fault *fault)
{
    return has_offered(room, seat, kind) ? FAIL(fault, DMK_REFUSED, "your offer still stands")
                                         : DMK_OK;
}

static void make_request(struct room *room, int seat, enum offer_kind kind)
{
    live_decline_draw(&room->live);
    room->request = (struct offer){kind, seat};
    room->declined = OFFER_NONE;
    room_save(room);
    room_announce(room);
}

/* Each action has a check, which says whether the seat can do it now, and a deed. */

static dmk_status check_open(const struct room *room, int seat, struct fault *fault)
{
    (void)seat;
    return record_check_in_play(&room->live.record, fault);
}

static dmk_status check_turn(const struct room *room, int seat, struct fault *fault)
{
    TRY(check_open(room, seat, fault));
    if (seat != live_turn(&room->live).seat) {
        return FAIL(fault, DMK_REFUSED, "it is not your turn");
    }
    return DMK_OK;
}

static dmk_status move(struct room *room, int seat, const struct exchange *request,
                       struct fault *fault)
{
    struct change change = {.kind = CHANGE_MOVE, .seat = seat};
    TRY(request_require(request->json, "stamp", fault));
    TRY(request_required_move(request->json, record_position(&room->live.record), request->language,
                              &change.move, fault));
    return room_change(room, change, fault);
}

static struct change undo_for(const struct room *room, int seat)
{
    return (struct change){.kind = CHANGE_UNDO, .seat = shares_screen(room) ? NO_SEAT : seat};
}

static dmk_status check_undo(const struct room *room, int seat, struct fault *fault)
{
    if (game_has_secrets(room_game(room)) && live_is_over(&room->live)) {
        return FAIL(fault, DMK_GAME_OVER, "the mines are no longer a secret: start another game");
    }
    TRY(live_check_undo(&room->live, undo_for(room, seat).seat, fault));
    return check_not_repeated(room, seat, OFFER_UNDO, fault);
}

static dmk_status undo(struct room *room, int seat, const struct exchange *request,
                       struct fault *fault)
{
    (void)request;
    if (needs_consent(room)) {
        make_request(room, seat, OFFER_UNDO);
        return DMK_OK;
    }
    return room_change(room, undo_for(room, seat), fault);
}

static dmk_status check_draw(const struct room *room, int seat, struct fault *fault)
{
    TRY(check_open(room, seat, fault));
    if (room_game(room)->seats == 1) {
        return FAIL(fault, DMK_UNSUPPORTED, "this game has no draws");
    }
    const bool can_claim = live_outcome(&room->live).claim != NULL;
    return can_claim || shares_screen(room) ? DMK_OK
                                            : check_not_repeated(room, seat, OFFER_DRAW, fault);
}

static dmk_status seek_draw(struct room *room, int seat, struct fault *fault)
{
    return room_change(room, (struct change){.kind = CHANGE_SEEK_DRAW, .seat = seat}, fault);
}

static dmk_status draw(struct room *room, int seat, const struct exchange *request,
                       struct fault *fault)
{
    (void)request;
    TRY(seek_draw(room, seat, fault));
    const bool speaks_for_both = shares_screen(room) && !live_is_over(&room->live);
    return speaks_for_both ? seek_draw(room, 1 - seat, fault) : DMK_OK;
}

static dmk_status resign(struct room *room, int seat, const struct exchange *request,
                         struct fault *fault)
{
    (void)request;
    const struct change end = {.kind = CHANGE_END, .seat = seat, .ending = &ending_resignation};
    return room_change(room, end, fault);
}

static dmk_status check_rematch(const struct room *room, int seat, struct fault *fault)
{
    if (!live_is_over(&room->live)) {
        return FAIL(fault, DMK_REFUSED, "the game is not over yet");
    }
    if (room->rematch_id != 0) {
        return FAIL(fault, DMK_REFUSED, "the rematch has begun already");
    }
    return check_not_repeated(room, seat, OFFER_REMATCH, fault);
}

/* It goes into the library, from where the lobby takes it when the players come. */
static dmk_status start_rematch(struct room *room, int level, struct fault *fault)
{
    struct room *next = NULL;
    TRY(room_create(&next, room->house, fault));
    dmk_status status = room_start_rematch(next, room, level, fault);
    if (status == DMK_OK) {
        status = room_save_new(next, fault);
    }
    if (status == DMK_OK) {
        room->rematch_id = next->id;
        room->rematch_keys = next->keys;
        room->request.kind = OFFER_NONE;
        room->declined = OFFER_NONE;
        room_announce(room);
    }
    room_free(next);
    return status;
}

static dmk_status rematch(struct room *room, int seat, const struct exchange *request,
                          struct fault *fault)
{
    int64_t level = 0;
    TRY(request_number(request->json, "level", 1, LEVEL_COUNT, &level, fault));
    if (level != 0 && live_computer_seat(&room->live) == NO_SEAT) {
        return FAIL(fault, DMK_REFUSED, "only a game against the computer has a level");
    }
    if (needs_consent(room) && !has_offered(room, 1 - seat, OFFER_REMATCH)) {
        make_request(room, seat, OFFER_REMATCH);
        return DMK_OK;
    }
    return start_rematch(room, (int)level, fault);
}

static dmk_status check_offered(const struct room *room, int seat, struct fault *fault)
{
    const struct offer offer = room_offer(room);
    if (offer.kind == OFFER_NONE || offer.seat == seat) {
        return FAIL(fault, DMK_REFUSED, "there is no offer to answer");
    }
    return DMK_OK;
}

static dmk_status accept_offer(struct room *room, int seat, const struct exchange *request,
                               struct fault *fault)
{
    (void)request;
    switch (room_offer(room).kind) {
    case OFFER_DRAW:
        return seek_draw(room, seat, fault);
    case OFFER_UNDO:
        return room_change(room, undo_for(room, 1 - seat), fault);
    default:
        return start_rematch(room, 0, fault);
    }
}

static dmk_status decline_offer(struct room *room, int seat, const struct exchange *request,
                                struct fault *fault)
{
    (void)request;
    const enum offer_kind kind = room_offer(room).kind;
    TRY(room_change(room, (struct change){.kind = CHANGE_DECLINE_DRAW, .seat = seat}, fault));
    room->declined = kind;
    return DMK_OK;
}

static dmk_status rename_seat(struct room *room, int seat, const struct exchange *request,
                              struct fault *fault)
{
    TRY(request_require(request->json, "name", fault));
    TRY(room_read_name(request->json, &room->live.seats[seat], fault));
    room_save(room);
    room_announce(room);
    return DMK_OK;
}

static const struct action {
    const char *name;
    dmk_status (*check)(const struct room *room, int seat, struct fault *fault); /* or NULL */
    dmk_status (*deed)(struct room *room, int seat, const struct exchange *request,
                       struct fault *fault);
} actions[] = {
    {"move", check_turn, move},
    {"undo", check_undo, undo},
    {"draw", check_draw, draw},
    {"resign", check_open, resign},
    {"rematch", check_rematch, rematch},
    {"accept", check_offered, accept_offer},
    {"decline", check_offered, decline_offer},
    {"name", NULL, rename_seat},
};

static dmk_status check_seated(int seat, struct fault *fault)
{
    return seat == NO_SEAT ? FAIL(fault, STATUS_FORBIDDEN, "you are only watching this game")
                           : DMK_OK;
}

static dmk_status check_action(const struct room *room, int seat, const struct action *action,
                               struct fault *fault)
{
    return action->check != NULL ? action->check(room, seat, fault) : DMK_OK;
}

static dmk_status check_stamp(const struct room *room, const struct exchange *request,
                              struct fault *fault)
{
    const char *stamp = NULL;
    TRY(request_text(request->json, "stamp", &stamp, fault));
    if (stamp != NULL && strcmp(stamp, room_stamp(room).text) != 0) {
        return FAIL(fault, STATUS_STALE, "the position has changed meanwhile");
    }
    return DMK_OK;
}

dmk_status action_take(struct room *room, enum pass pass, const struct exchange *request,
                       struct fault *fault)
{
    const char *names[COUNT_OF(actions) + 1] = {0};
    for (int i = 0; i < COUNT_OF(actions); i++) {
        names[i] = actions[i].name;
    }
    const int seat = room_seat_of(room, pass);
    int index = 0;
    TRY(request_require(request->json, "action", fault));
    TRY(request_code(request->json, "action", names, &index, fault));
    TRY(check_seated(seat, fault));
    TRY(check_stamp(room, request, fault));
    TRY(check_action(room, seat, &actions[index], fault));
    return actions[index].deed(room, seat, request, fault);
}

dmk_status action_check_hint(const struct room *room, enum pass pass, struct fault *fault)
{
    if (room_has_guest(room)) {
        return FAIL(fault, DMK_REFUSED, "there are no hints in a game with a guest");
    }
    const int seat = room_seat_of(room, pass);
    TRY(check_seated(seat, fault));
    return check_turn(room, seat, fault);
}

json_t *action_list_allowed(const struct room *room, enum pass pass)
{
    const int seat = room_seat_of(room, pass);
    json_t *names = json_array();
    for (int i = 0; seat != NO_SEAT && i < COUNT_OF(actions); i++) {
        if (check_action(room, seat, &actions[i], NULL) == DMK_OK) {
            names = json_with_item(names, json_string(actions[i].name));
        }
    }
    if (action_check_hint(room, pass, NULL) == DMK_OK) {
        names = json_with_item(names, json_string("hint"));
    }
    return names;
}
