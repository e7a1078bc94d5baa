#include "server/room.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/timer.h"
#include "server/refusal.h"
#include "server/room_computer.h"

enum { SAVE_RETRY_MS = 5 * MS_PER_SECOND };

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

static bool is_unsaved(const struct room *room)
{
    return !message_is_empty(&room->save_fault);
}

void room_forget_words(struct room *room)
{
    buffer_clear(&room->cache.board);
    buffer_clear(&room->cache.moves);
    room->cache.plies = 0;
}

/* The library */

static dmk_status read_game(struct house *house, int64_t id, struct sitting *sitting,
                            struct live_game *live, struct guest_keys *keys, struct fault *fault)
{
    pthread_mutex_lock(&house->store_lock);
    dmk_status status = refusal_of_lookup(store_resume(house->store, id, sitting, live, fault));
    if (status == DMK_OK) {
        status = store_load_keys(house->store, id, keys, fault);
    }
    pthread_mutex_unlock(&house->store_lock);
    return status == DMK_OK ? computer_check_seats(live, id, fault) : status;
}

dmk_status room_load(struct room *room, int64_t id, struct fault *fault)
{
    struct sitting sitting;
    struct live_game live = {0};
    struct guest_keys keys;
    const dmk_status status = read_game(room->house, id, &sitting, &live, &keys, fault);
    const bool is_held = status == DMK_OK && room->id == id &&
                         sitting.revision == room->sitting.revision &&
                         live.record.ply == room->live.record.ply;
    if (status != DMK_OK || is_held || is_unsaved(room)) {
        live_free(&live);
        return is_unsaved(room) ? DMK_OK : status;
    }
    thinker_free(&room->computer);
    live_free(&room->live);
    room->id = id;
    room->live = live;
    room->sitting = sitting;
    room->keys = keys;
    room->request.kind = OFFER_NONE;
    room_forget_words(room);
    room_announce(room);
    return DMK_OK;
}

dmk_status room_save_keys(struct room *room, struct fault *fault)
{
    struct house *house = room->house;
    pthread_mutex_lock(&house->store_lock);
    const dmk_status status = store_save_keys(house->store, room->sitting.id, &room->keys, fault);
    pthread_mutex_unlock(&house->store_lock);
    return status;
}

dmk_status room_save(struct room *room, struct fault *fault)
{
    struct house *house = room->house;
    pthread_mutex_lock(&house->store_lock);
    const dmk_status status =
        store_save(house->store, &room->sitting, &room->live, timer_now_ms(), fault);
    pthread_mutex_unlock(&house->store_lock);
    TRY(status);
    if (room->sitting.id != room->id) {
        TRY(room_save_keys(room, fault));
        room->id = room->sitting.id;
    }
    return DMK_OK;
}

/* The game goes on if this fails, and its state says so. */
static void try_to_save(struct room *room)
{
    struct fault fault = {0};
    const bool is_saved = room->id == 0 || room_save(room, &fault) == DMK_OK;
    room->save_fault = is_saved ? (struct message){0} : fault.cause;
    room->save_due_ms = timer_now_ms() + SAVE_RETRY_MS;
}

void room_free(struct room *room)
{
    thinker_free(&room->computer);
    if (is_unsaved(room) || room->live.clock.running != NO_SEAT) {
        try_to_save(room);
    }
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
    try_to_save(room);
    room_announce(room);
    return DMK_OK;
}

void room_save_and_announce(struct room *room)
{
    try_to_save(room);
    room_announce(room);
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
        try_to_save(room);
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
    if (is_unsaved(room) && room->save_due_ms <= now_ms) {
        room_save_and_announce(room);
    }
    const int64_t computer_due_ms = computer_settle(room);
    settle_clock(room, timer_now_ms());
    const int64_t due_ms =
        min_int64(computer_due_ms, flag_due_ms(&room->live.clock, timer_now_ms()));
    return is_unsaved(room) ? min_int64(due_ms, room->save_due_ms) : due_ms;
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
