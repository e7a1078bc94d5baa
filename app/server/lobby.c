#include "server/lobby.h"

#include <stdlib.h>
#include <time.h>

#include "base/thread.h"
#include "base/timer.h"
#include "server/refusal.h"
#include "server/room_saving.h"
#include "server/room_start.h"
#include "session/secret.h"

enum { IDLE_LIFE_MS = 5 * MS_PER_MINUTE, REVISIONS_PER_SECOND = 1000 * 1000 };

struct slot {
    struct room *room; /* or NULL */
    int stays;
    int64_t left_ms; /* when the last stay ended */
};

struct lobby {
    struct house house;
    pthread_t steward;
    _Atomic int64_t alarm_ms; /* when the steward will wake by itself; NEVER during its round */
    atomic_bool closing;
    pthread_mutex_t door; /* held, before the others, to load a game or delete one */
    pthread_mutex_t lock; /* of the slots. Every move needs it, so nothing slow is done under it. */
    struct slot slots[MAX_ROOMS];
};

/* Slots. These need the lobby's lock. */

static struct slot *find_game(struct lobby *lobby, int64_t id)
{
    for (struct slot *slot = lobby->slots; slot < lobby->slots + MAX_ROOMS; slot++) {
        if (slot->room != NULL && id != 0 && slot->room->id == id) {
            return slot;
        }
    }
    return NULL;
}

static void vacate(struct slot *slot)
{
    room_free(slot->room);
    *slot = (struct slot){0};
}

static bool is_idle(const struct slot *slot)
{
    if (slot->stays > 0) {
        return false;
    }
    pthread_mutex_lock(&slot->room->lock);
    const bool has_nothing_due =
        room_settle(slot->room) == NEVER && !room_is_with_scribe(slot->room);
    pthread_mutex_unlock(&slot->room->lock);
    return has_nothing_due;
}

/* Whether its people have left, with no offer or rematch pending, which only the room knows of. */
static bool is_forsaken(const struct slot *slot)
{
    struct room *room = slot->room;
    if (room == NULL || !is_idle(slot)) {
        return false;
    }
    pthread_mutex_lock(&room->lock);
    const bool is_left =
        room->is_asleep && room->request.kind == OFFER_NONE && room->rematch_id == 0;
    pthread_mutex_unlock(&room->lock);
    return is_left;
}

static struct slot *find_space(struct lobby *lobby)
{
    struct slot *empty = NULL;
    struct slot *oldest = NULL;
    for (struct slot *slot = lobby->slots; slot < lobby->slots + MAX_ROOMS; slot++) {
        /* Before an empty slot, so that memory follows the games in play, not those played. */
        if (is_forsaken(slot)) {
            return slot;
        }
        if (slot->room == NULL) {
            empty = slot;
        } else if ((oldest == NULL || slot->left_ms < oldest->left_ms) && is_idle(slot)) {
            oldest = slot;
        }
    }
    return empty != NULL ? empty : oldest;
}

/* The steward */

static int64_t tend(struct lobby *lobby, struct slot *slot)
{
    pthread_mutex_lock(&lobby->lock);
    if (slot->room != NULL && timer_now_ms() - slot->left_ms > IDLE_LIFE_MS && is_idle(slot)) {
        vacate(slot);
    }
    struct room *room = slot->room;
    slot->stays += room != NULL;
    pthread_mutex_unlock(&lobby->lock);
    if (room == NULL) {
        return NEVER;
    }
    pthread_mutex_lock(&room->lock);
    const int64_t due_ms = room_settle(room);
    pthread_mutex_unlock(&room->lock);

    pthread_mutex_lock(&lobby->lock);
    slot->stays--;
    pthread_mutex_unlock(&lobby->lock);
    return due_ms;
}

static void *run_steward(void *argument)
{
    struct lobby *lobby = argument;
    while (!lobby->closing) {
        int64_t due_ms = timer_now_ms() + IDLE_LIFE_MS;
        lobby->alarm_ms = NEVER;
        for (int i = 0; i < MAX_ROOMS; i++) {
            due_ms = min_int64(due_ms, tend(lobby, &lobby->slots[i]));
        }
        lobby->alarm_ms = due_ms;
        bell_wait(&lobby->house.steward, due_ms);
    }
    return NULL;
}

static dmk_status start_threads(struct lobby *lobby, struct fault *fault)
{
    TRY(scribe_start(&lobby->house.scribe, lobby->house.library, fault));
    const dmk_status status = thread_start(&lobby->steward, run_steward, lobby, fault);
    if (status != DMK_OK) {
        scribe_stop(&lobby->house.scribe);
    }
    return status;
}

static dmk_status start(struct lobby *lobby, struct fault *fault)
{
    TRY(bell_init(&lobby->house.steward, fault));
    const dmk_status status = start_threads(lobby, fault);
    if (status != DMK_OK) {
        bell_destroy(&lobby->house.steward);
    }
    return status;
}

dmk_status lobby_open(struct lobby **lobby, const char *library, int pace_ms, struct fault *fault)
{
    struct lobby *opened = malloc(sizeof *opened);
    if (opened == NULL) {
        return fault_no_memory(fault);
    }
    /* Counted from the date, revisions go on rising after a restart. */
    *opened = (struct lobby){.house = {.library = library,
                                       .revision = (int64_t)time(NULL) * REVISIONS_PER_SECOND,
                                       .pace_ms = pace_ms},
                             .door = PTHREAD_MUTEX_INITIALIZER,
                             .lock = PTHREAD_MUTEX_INITIALIZER};
    const dmk_status status = start(opened, fault);
    if (status != DMK_OK) {
        free(opened);
        return status;
    }
    *lobby = opened;
    return DMK_OK;
}

static int compare_ages(const void *first, const void *second)
{
    const int64_t first_ms = ((const struct slot *)first)->left_ms;
    const int64_t second_ms = ((const struct slot *)second)->left_ms;
    return (first_ms > second_ms) - (first_ms < second_ms);
}

static void save_for_the_last_time(struct room *room)
{
    pthread_mutex_lock(&room->lock);
    if (room_is_unsaved(room) || room->live.clock.running != NO_SEAT) {
        room_save(room);
    }
    room_await_scribe(room);
    pthread_mutex_unlock(&room->lock);
}

void lobby_close(struct lobby *lobby)
{
    lobby->closing = true;
    bell_ring(&lobby->house.steward);
    pthread_join(lobby->steward, NULL);
    /* The library lists unfinished games in the order in which they were saved. */
    qsort(lobby->slots, MAX_ROOMS, sizeof lobby->slots[0], compare_ages);
    for (int i = 0; i < MAX_ROOMS; i++) {
        if (lobby->slots[i].room != NULL) {
            save_for_the_last_time(lobby->slots[i].room);
            vacate(&lobby->slots[i]);
        }
    }
    scribe_stop(&lobby->house.scribe);
    bell_destroy(&lobby->house.steward);
    free(lobby);
}

void lobby_await_library(struct lobby *lobby)
{
    scribe_await_all(&lobby->house.scribe);
}

/* Stays */

static dmk_status find_pass(const struct guest_keys *keys, const char *key, enum pass *pass,
                            struct fault *fault)
{
    *pass = PASS_HOST;
    for (int i = 0; key != NULL && i < GUEST_KEYS; i++) {
        if (secret_key_fits(&keys->of[i], key)) {
            *pass = (enum pass)i;
        }
    }
    if (key != NULL && *pass == PASS_HOST) {
        return FAIL(fault, STATUS_FORBIDDEN,
                    "this link does not lead to a game: ask for a new one");
    }
    return DMK_OK;
}

/* Strangers are turned away before a game is loaded for them. */
static dmk_status check_stored_key(const struct house *house, int64_t id, const char *key,
                                   struct fault *fault)
{
    struct store *store = NULL;
    struct guest_keys keys;
    enum pass pass = PASS_HOST;
    TRY(store_open(&store, house->library, fault));
    const dmk_status status = store_load_keys(store, id, &keys, fault);
    store_close(store);
    return status == DMK_OK ? find_pass(&keys, key, &pass, fault) : status;
}

/* These two leave the stay's pass to the caller. The first needs the lobby's lock. */

static struct stay begin_stay(struct lobby *lobby, struct slot *slot)
{
    slot->stays++;
    return (struct stay){lobby, slot, slot->room, PASS_SPECTATOR};
}

static bool stay_if_present(struct lobby *lobby, int64_t id, struct stay *stay)
{
    pthread_mutex_lock(&lobby->lock);
    struct slot *slot = find_game(lobby, id);
    if (slot != NULL) {
        *stay = begin_stay(lobby, slot);
    }
    pthread_mutex_unlock(&lobby->lock);
    return slot != NULL;
}

static dmk_status admit(struct lobby *lobby, struct room *room, struct stay *stay,
                        struct fault *fault)
{
    pthread_mutex_lock(&lobby->lock);
    struct slot *slot = find_space(lobby);
    struct room *evicted = slot != NULL ? slot->room : NULL;
    if (slot != NULL) {
        room->is_asleep = false;
        *slot = (struct slot){.room = room};
        *stay = begin_stay(lobby, slot);
    }
    pthread_mutex_unlock(&lobby->lock);
    if (evicted != NULL) {
        room_free(evicted);
    }
    if (slot == NULL) {
        return FAIL(fault, STATUS_BUSY, "{0} games are under way already: finish or close one",
                    as_number(MAX_ROOMS));
    }
    return DMK_OK;
}

static dmk_status load(struct lobby *lobby, int64_t id, struct stay *stay, struct fault *fault)
{
    struct room *room = NULL;
    TRY(room_create(&room, &lobby->house, fault));
    dmk_status status = room_load(room, id, fault);
    if (status == DMK_OK) {
        status = admit(lobby, room, stay, fault);
    }
    if (status != DMK_OK) {
        room_free(room);
    }
    return status;
}

static dmk_status find_or_load(struct lobby *lobby, int64_t id, const char *key, struct stay *stay,
                               struct fault *fault)
{
    if (stay_if_present(lobby, id, stay)) {
        return DMK_OK;
    }
    if (key != NULL) {
        TRY(check_stored_key(&lobby->house, id, key, fault));
    }
    pthread_mutex_lock(&lobby->door);
    const dmk_status status =
        stay_if_present(lobby, id, stay) ? DMK_OK : load(lobby, id, stay, fault);
    pthread_mutex_unlock(&lobby->door);
    return status;
}

/* While nobody was here, the game may have gone on in the terminal. */
static dmk_status check_key_and_wake(struct stay *stay, const char *key, struct fault *fault)
{
    struct room *room = stay->room;
    TRY(find_pass(&room->keys, key, &stay->pass, fault));
    if (room->is_asleep) {
        TRY(room_load(room, room->id, fault));
        room->is_asleep = false;
    }
    return DMK_OK;
}

dmk_status lobby_enter(struct lobby *lobby, int64_t id, const char *key, struct stay *stay,
                       struct fault *fault)
{
    TRY(find_or_load(lobby, id, key, stay, fault));
    pthread_mutex_lock(&stay->room->lock);
    const dmk_status status = check_key_and_wake(stay, key, fault);
    pthread_mutex_unlock(&stay->room->lock);
    if (status != DMK_OK) {
        lobby_leave(stay);
    }
    return status;
}

dmk_status lobby_start(struct lobby *lobby, const json_t *request, struct stay *stay,
                       struct fault *fault)
{
    struct room *room = NULL;
    TRY(room_create(&room, &lobby->house, fault));
    dmk_status status = room_start(room, request, fault);
    if (status == DMK_OK) {
        status = room_save_new(room, fault);
    }
    const int64_t id = room->id;
    room_free(room);
    if (status == DMK_OK) {
        status = lobby_enter(lobby, id, NULL, stay, fault);
    }
    /* A game that could not begin is not kept. */
    if (status != DMK_OK && id != 0) {
        TRY(lobby_delete(lobby, id, fault));
    }
    return status;
}

void lobby_leave(struct stay *stay)
{
    pthread_mutex_lock(&stay->lobby->lock);
    stay->slot->stays--;
    stay->slot->left_ms = timer_now_ms();
    pthread_mutex_unlock(&stay->lobby->lock);
}

void stay_settle(const struct stay *stay)
{
    if (room_settle(stay->room) < stay->lobby->alarm_ms) {
        bell_ring(&stay->lobby->house.steward);
    }
}

dmk_status stay_lock(const struct stay *stay, struct fault *fault)
{
    pthread_mutex_lock(&stay->room->lock);
    if (stay->room->id == 0) {
        stay_unlock(stay);
        return FAIL(fault, STATUS_NOT_FOUND, "the game has been deleted");
    }
    stay_settle(stay);
    return DMK_OK;
}

void stay_unlock(const struct stay *stay)
{
    pthread_mutex_unlock(&stay->room->lock);
}

/* Deleting */

static dmk_status delete_game(const struct house *house, int64_t id, struct fault *fault)
{
    struct store *store = NULL;
    TRY(store_open(&store, house->library, fault));
    const dmk_status status = store_delete(store, &id, 1, fault);
    store_close(store);
    return refusal_of_lookup(status);
}

static dmk_status delete_with_room(struct room *room, int64_t id, struct fault *fault)
{
    pthread_mutex_lock(&room->lock);
    room_await_scribe(room); /* or it would save the game again, as a new one */
    const dmk_status status = delete_game(room->house, id, fault);
    if (status == DMK_OK && room->id == id) {
        room->id = 0;
        thinker_free(&room->computer);
        room_announce(room);
    }
    pthread_mutex_unlock(&room->lock);
    return status;
}

dmk_status lobby_delete(struct lobby *lobby, int64_t id, struct fault *fault)
{
    struct stay stay;
    pthread_mutex_lock(&lobby->door);
    const bool is_present = stay_if_present(lobby, id, &stay);
    const dmk_status status =
        is_present ? delete_with_room(stay.room, id, fault) : delete_game(&lobby->house, id, fault);
    if (is_present) {
        lobby_leave(&stay);
    }
    pthread_mutex_unlock(&lobby->door);
    return status;
}
