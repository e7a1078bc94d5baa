#include "server/room_computer.h"

#include <stdio.h>

#include "base/random.h"
#include "base/timer.h"
#include "players/opponent.h"
#include "server/limits.h"

/* A thinker that finishes wakes the steward, so this matters only if a thread could not start. */
enum { RETRY_MS = MS_PER_SECOND };

int computer_level(const struct seat *seat)
{
    const bool has_options = strchr(seat->player, ',') != NULL;
    return has_options ? 0 : opponent_level(seat->player);
}

dmk_status computer_check_seats(const struct live_game *live, int64_t id, struct fault *fault)
{
    for (int i = 0; i < COUNT_OF(live->seats); i++) {
        const struct seat *seat = &live->seats[i];
        if (seat->player[0] != '\0' && computer_level(seat) == 0) {
            return FAIL(fault, DMK_REFUSED,
                        "game {0} is against an engine that only the terminal may start",
                        as_number(id));
        }
    }
    return DMK_OK;
}

static void on_thought(void *context)
{
    struct house *house = context;
    quota_return(&house->thinking);
    bell_ring(&house->steward);
}

static void begin_thinking(struct room *room, int seat)
{
    struct house *house = room->house;
    struct thinker *thinker = &room->computer;
    if (!quota_take(&house->thinking, MAX_THINKING)) {
        return;
    }
    if (!thinker->knows_game) {
        thinker_new_game(thinker, room->live.seats[seat].player, random_fresh_seed(),
                         (struct thinker_alarm){on_thought, house});
    }
    const int64_t now_ms = timer_now_ms();
    const struct question question =
        opponent_question(&room->live, seat, OPPONENT_MOVE_TIME_MS, now_ms);
    room->reply_due_ms = now_ms + (opponent_can_linger(&question) ? house->pace_ms : 0);
    if (thinker_begin(thinker, &room->live.record, &question, NULL) != DMK_OK) {
        quota_return(&house->thinking);
    }
}

static dmk_status answer_offer(struct room *room, int seat)
{
    if (room->live.draw_offer != 1 - seat) {
        return DMK_OK;
    }
    return room_change(room, opponent_answer_offer(&room->computer, &room->live, seat), NULL);
}

static dmk_status act(struct room *room, int seat)
{
    TRY(room->computer.status);
    TRY(answer_offer(room, seat));
    if (live_is_over(&room->live)) {
        return DMK_OK;
    }
    /* The person should still see that an offer was declined, after the move that follows. */
    const enum offer_kind declined = room->declined;
    TRY(room_change(room, opponent_choose(&room->computer, &room->live, seat), NULL));
    room->declined = declined;
    return DMK_OK;
}

static dmk_status take_turn(struct room *room, int seat)
{
    struct thinker *thinker = &room->computer;
    if (room->is_asleep) {
        thinker_cancel(thinker);
        return DMK_OK;
    }
    if (timer_now_ms() >= room->reply_due_ms && thinker_collect(thinker) &&
        act(room, seat) != DMK_OK) {
        const struct change forfeit = {.kind = CHANGE_END, .seat = seat, .ending = &ending_forfeit};
        return room_change(room, forfeit, NULL);
    }
    if (!thinker->busy) {
        TRY(answer_offer(room, seat));
    }
    if (!thinker->busy && live_computer_is_to_act(&room->live)) {
        begin_thinking(room, seat);
    }
    return DMK_OK;
}

int64_t computer_settle(struct room *room)
{
    const int seat = live_computer_seat(&room->live);
    const int64_t now_ms = timer_now_ms();
    if (seat == NO_SEAT || take_turn(room, seat) != DMK_OK || room->is_asleep ||
        !live_computer_is_to_act(&room->live)) {
        return NEVER;
    }
    return room->reply_due_ms > now_ms ? room->reply_due_ms : now_ms + RETRY_MS;
}
