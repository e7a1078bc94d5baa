#include "server/lobby.h"

#include <stdlib.h>
#include <time.h>

#include "base/thread.h"
#include "base/timer.h"
#include "server/refusal.h"
#include "server/room_start.h"
#include "server/secret.h"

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
    pthread_mutex_t lock; /* of the slots */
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
    const bool has_nothing_due = room_settle(slot->room) == NEVER;
    pthread_mutex_unlock(&slot->room->lock);
    return has_nothing_due;
}

/* An empty slot or, failing that, the one that has been idle for longest. */
static dmk_status find_space(struct lobby *lobby, struct slot **space, struct fault *fault)
{
    struct slot *oldest = NULL;
    for (struct slot *slot = lobby->slots; slot < lobby->slots + MAX_ROOMS; slot++) {
        if (slot->room == NULL) {
            *space = slot;
            return DMK_OK;
        }
        if ((oldest == NULL || slot->left_ms < oldest->left_ms) && is_idle(slot)) {
            oldest = slot;
        }
    }
    if (oldest == NULL) {
        return FAIL(fault, STATUS_BUSY, "{0} games are under way already: finish or close one",
                    as_number(MAX_ROOMS));
    }
    vacate(oldest);
    *space = oldest;
    return DMK_OK;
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

static dmk_status start_steward(struct lobby *lobby, struct fault *fault)
{
    TRY(bell_init(&lobby->house.steward, fault));
    const dmk_status status = thread_start(&lobby->steward, run_steward, lobby, fault);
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
    *opened = (struct lobby){.house = {.store_lock = PTHREAD_MUTEX_INITIALIZER,
                                       .revision = (int64_t)time(NULL) * REVISIONS_PER_SECOND,
                                       .pace_ms = pace_ms},
                             .lock = PTHREAD_MUTEX_INITIALIZER};
    dmk_status status = store_open(&opened->house.store, library, fault);
    if (status == DMK_OK) {
        store_fold_log_rarely(opened->house.store);
        status = start_steward(opened, fault);
    }
    if (status != DMK_OK) {
        store_close(opened->house.store);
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

void lobby_close(struct lobby *lobby)
{
    lobby->closing = true;
    bell_ring(&lobby->house.steward);
    pthread_join(lobby->steward, NULL);
    /* The library lists unfinished games in the order in which they were saved. */
    qsort(lobby->slots, MAX_ROOMS, sizeof lobby->slots[0], compare_ages);
    for (int i = 0; i < MAX_ROOMS; i++) {
        if (lobby->slots[i].room != NULL) {
            vacate(&lobby->slots[i]);
        }
    }
    bell_destroy(&lobby->house.steward);
    store_close(lobby->house.store);
    free(lobby);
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

/* The library's keys are always the room's, so strangers are turned away before any is loaded. */
static dmk_status check_key(struct house *house, int64_t id, const char *key, enum pass *pass,
                            struct fault *fault)
{
    struct guest_keys keys = {0};
    dmk_status status = DMK_OK;
    if (key != NULL) {
        pthread_mutex_lock(&house->store_lock);
        status = store_load_keys(house->store, id, &keys, fault);
        pthread_mutex_unlock(&house->store_lock);
    }
    return status == DMK_OK ? find_pass(&keys, key, pass, fault) : status;
}

/* Gives the room a slot, and saves it if it is new. A failure frees it. */
static dmk_status admit(struct lobby *lobby, struct room *room, dmk_status status,
                        struct slot **slot, struct fault *fault)
{
    if (status == DMK_OK) {
        status = find_space(lobby, slot, fault);
    }
    if (status == DMK_OK && room->id == 0) {
        status = room_save(room, fault);
    }
    if (status != DMK_OK) {
        room_free(room);
        return status;
    }
    room->is_asleep = false;
    **slot = (struct slot){.room = room};
    return DMK_OK;
}

static struct stay begin_stay(struct lobby *lobby, struct slot *slot, enum pass pass)
{
    slot->stays++;
    return (struct stay){lobby, slot, slot->room, pass};
}

dmk_status lobby_start(struct lobby *lobby, const json_t *request, struct stay *stay,
                       struct fault *fault)
{
    struct room *room = NULL;
    struct slot *slot = NULL;
    TRY(room_create(&room, &lobby->house, fault));
    dmk_status status = room_start(room, request, fault);
    pthread_mutex_lock(&lobby->lock);
    status = admit(lobby, room, status, &slot, fault);
    if (status == DMK_OK) {
        *stay = begin_stay(lobby, slot, PASS_HOST);
    }
    pthread_mutex_unlock(&lobby->lock);
    return status;
}

static dmk_status find_or_load(struct lobby *lobby, int64_t id, struct slot **slot,
                               struct fault *fault)
{
    *slot = find_game(lobby, id);
    if (*slot != NULL) {
        return DMK_OK;
    }
    struct room *room = NULL;
    TRY(room_create(&room, &lobby->house, fault));
    return admit(lobby, room, room_load(room, id, fault), slot, fault);
}

/* While nobody was here, the game may have gone on in the terminal. */
static dmk_status wake(struct room *room, struct fault *fault)
{
    pthread_mutex_lock(&room->lock);
    const dmk_status status = room->is_asleep ? room_load(room, room->id, fault) : DMK_OK;
    room->is_asleep = status != DMK_OK;
    pthread_mutex_unlock(&room->lock);
    return status;
}

dmk_status lobby_enter(struct lobby *lobby, int64_t id, const char *key, struct stay *stay,
                       struct fault *fault)
{
    enum pass pass = PASS_HOST;
    struct slot *slot = NULL;
    TRY(check_key(&lobby->house, id, key, &pass, fault));
    pthread_mutex_lock(&lobby->lock);
    dmk_status status = find_or_load(lobby, id, &slot, fault);
    if (status == DMK_OK) {
        *stay = begin_stay(lobby, slot, pass);
    }
    pthread_mutex_unlock(&lobby->lock);
    TRY(status);

    status = wake(stay->room, fault);
    if (status != DMK_OK) {
        lobby_leave(stay);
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

static dmk_status delete_game(struct house *house, int64_t id, struct fault *fault)
{
    pthread_mutex_lock(&house->store_lock);
    const dmk_status status = store_delete(house->store, &id, 1, fault);
    pthread_mutex_unlock(&house->store_lock);
    return refusal_of_lookup(status);
}

static dmk_status delete_with_room(struct room *room, int64_t id, struct fault *fault)
{
    pthread_mutex_lock(&room->lock);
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
    pthread_mutex_lock(&lobby->lock);
    const struct slot *slot = find_game(lobby, id);
    const dmk_status status = slot != NULL ? delete_with_room(slot->room, id, fault)
                                           : delete_game(&lobby->house, id, fault);
    pthread_mutex_unlock(&lobby->lock);
    return status;
}
