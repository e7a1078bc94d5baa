#include "server/room.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/timer.h"
#include "server/room_computer.h"
#include "server/room_saving.h"

dmk_status room_create(struct room **room, struct house *house, struct fault *fault)
{
    *room = malloc(sizeof **room);
    if (*room == NULL) {
        return fault_no_memory(fault);
    }
    **room = (struct room){.house = house,
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .live.clock.running = NO_SEAT,
                           .revision = ++house->revision,
                           .is_asleep = true};
    return DMK_OK;
}

void room_forget_words(struct room *room)
{
    buffer_clear(&room->cache.board);
    buffer_clear(&room->cache.moves);
    room->cache.plies = 0;
}

void room_free(struct room *room)
{
    thinker_free(&room->computer);
    live_free(&room->live);
    buffer_free(&room->cache.board);
    buffer_free(&room->cache.moves);
    pthread_mutex_destroy(&room->lock);
    free(room);
}

/* Changes */

void room_announce(struct room *room)
{
    room->revision = ++room->house->revision;
    for (struct watcher *watcher = room->watchers; watcher != NULL; watcher = watcher->next) {
        bell_ring(watcher->bell);
    }
}

dmk_status room_change(struct room *room, struct change change, struct fault *fault)
{
    struct live_game *live = &room->live;
    TRY(change_make(live, &change, timer_now_ms(), fault));
    room->request.kind = OFFER_NONE;
    room->declined = change.kind == CHANGE_DECLINE_DRAW ? OFFER_DRAW : OFFER_NONE;
    if (!change_is_only_talk(change, live)) {
        room->rematch_id = 0;
        buffer_clear(&room->cache.board);
        thinker_cancel(&room->computer);
    }
    if (change.kind == CHANGE_UNDO) {
        room_forget_words(room);
    }
    if (live_is_over(live)) {
        thinker_free(&room->computer);
    }
    if (change.kind == CHANGE_MOVE) {
        room_save_move(room);
    } else {
        room_save(room);
    }
    room_announce(room);
    return DMK_OK;
}

/* Time */

/* Moves that a game was set up with have no times, and do not start a clock that could run out. */
static bool clock_has_started(const struct live_game *live)
{
    const struct record *record = &live->record;
    return time_control_is_set(live->clock.control)
               ? record->tree.nodes[record_node(record)].clock_ms != NO_CLOCK
               : record->ply > 0;
}

/* A person who walks away can lose on time, but the computer is charged only while it thinks. */
static bool clock_should_run(const struct room *room)
{
    const struct live_game *live = &room->live;
    if (live_is_over(live) || !clock_has_started(live)) {
        return false;
    }
    if (live_computer_is_to_act(live)) {
        return room->computer.busy;
    }
    return !room->is_asleep || time_control_is_set(live->clock.control);
}

static void settle_clock(struct room *room, int64_t now_ms)
{
    const bool should_run = clock_should_run(room);
    if (should_run == (room->live.clock.running != NO_SEAT)) {
        return;
    }
    if (should_run) {
        live_resume(&room->live, now_ms);
    } else {
        live_pause(&room->live, now_ms);
    }
    if (room->is_asleep) {
        room_save(room);
    }
    room_announce(room);
}

static int64_t flag_due_ms(const struct game_clock *clock, int64_t now_ms)
{
    const bool can_fall = time_control_is_set(clock->control) && clock->running != NO_SEAT;
    return can_fall ? now_ms + game_clock_reading(clock, clock->running, now_ms) : NEVER;
}

int64_t room_settle(struct room *room)
{
    if (room->id == 0) {
        return NEVER;
    }
    const int64_t now_ms = timer_now_ms();
    if (flag_due_ms(&room->live.clock, now_ms) <= now_ms &&
        room_change(room, (struct change){.kind = CHANGE_FLAG}, NULL) != DMK_OK) {
        return NEVER;
    }
    const int64_t computer_due_ms = computer_settle(room);
    settle_clock(room, timer_now_ms());
    const int64_t due_ms =
        min_int64(computer_due_ms, flag_due_ms(&room->live.clock, timer_now_ms()));
    return min_int64(due_ms, room_settle_saving(room, now_ms));
}

/* People */

void room_add_watcher(struct room *room, struct watcher *watcher)
{
    watcher->next = room->watchers;
    room->watchers = watcher;
    room->is_asleep = false;
    room_announce(room);
}

void room_remove_watcher(struct room *room, struct watcher *watcher)
{
    struct watcher **link = &room->watchers;
    while (*link != watcher) {
        link = &(*link)->next;
    }
    *link = watcher->next;
    room->is_asleep = room->watchers == NULL;
    room_announce(room);
}

int room_count_watchers(const struct room *room, enum pass pass)
{
    int count = 0;
    for (const struct watcher *watcher = room->watchers; watcher != NULL; watcher = watcher->next) {
        count += watcher->pass == pass;
    }
    return count;
}

struct offer room_offer(const struct room *room)
{
    const int seat = room->live.draw_offer;
    return seat != NO_SEAT ? (struct offer){OFFER_DRAW, seat} : room->request;
}

bool room_seats(const struct room *room, enum pass pass, int seat)
{
    if (seat >= room_game(room)->seats || seat == live_computer_seat(&room->live)) {
        return false;
    }
    return guest_key_exists(&room->keys.of[seat]) ? (int)pass == seat : pass == PASS_HOST;
}

int room_seat_of(const struct room *room, enum pass pass)
{
    const int to_act = live_turn(&room->live).seat;
    if (room_seats(room, pass, to_act)) {
        return to_act;
    }
    return room_seats(room, pass, 1 - to_act) ? 1 - to_act : NO_SEAT;
}

bool room_has_guest(const struct room *room)
{
    return guest_key_exists(&room->keys.of[0]) || guest_key_exists(&room->keys.of[1]);
}

struct stamp room_stamp(const struct room *room)
{
    const struct record *record = &room->live.record;
    struct stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, "%d-%016" PRIx64, record->ply,
             record->keys[record->ply]);
    return stamp;
}
