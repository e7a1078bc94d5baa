#include "server/room_saving.h"

#include "base/timer.h"
#include "server/refusal.h"
#include "server/room_computer.h"

enum { RETRY_MS = 5 * MS_PER_SECOND };

/* All that the library holds of a game. */
struct copy {
    struct sitting sitting;
    struct live_game live;
    struct guest_keys keys;
};

/* Loading */

static dmk_status read_copy(const struct house *house, int64_t id, struct copy *copy,
                            struct fault *fault)
{
    struct store *store = NULL;
    TRY(store_open(&store, house->library, fault));
    dmk_status status =
        refusal_of_lookup(sitting_resume(store, id, &copy->sitting, &copy->live, fault));
    if (status == DMK_OK) {
        status = store_load_keys(store, id, &copy->keys, fault);
    }
    store_close(store);
    return status == DMK_OK ? computer_check_seats(&copy->live, id, fault) : status;
}

dmk_status room_load(struct room *room, int64_t id, struct fault *fault)
{
    if (room_is_with_scribe(room) || room_is_unsaved(room)) {
        return DMK_OK;
    }
    struct copy copy = {0};
    const dmk_status status = read_copy(room->house, id, &copy, fault);
    if (status != DMK_OK || (room->id == id && copy.sitting.revision == room->sitting.revision &&
                             copy.live.record.ply == room->live.record.ply)) {
        live_free(&copy.live);
        return status;
    }
    thinker_free(&room->computer);
    live_free(&room->live);
    room->id = id;
    room->live = copy.live;
    room->sitting = copy.sitting;
    room->keys = copy.keys;
    room->request.kind = OFFER_NONE;
    room_forget_words(room);
    room_announce(room);
    return DMK_OK;
}

/* Saving */

dmk_status room_save_new(struct room *room, struct fault *fault)
{
    struct store *store = NULL;
    TRY(store_open(&store, room->house->library, fault));
    room->sitting.game.keys = room->keys;
    dmk_status status = sitting_save(store, &room->sitting, &room->live, timer_now_ms(), fault);
    store_close(store);
    room->id = room->sitting.id;
    return status;
}

/* It gives up the room's lock while it writes. */
static dmk_status save_copy(struct room *room, struct store *store, bool with_keys,
                            struct fault *fault)
{
    const int64_t id = room->id;
    const int64_t now_ms = timer_now_ms();
    struct copy copy = {room->sitting, room->live, room->keys};
    (void)id, (void)with_keys;
    copy.sitting.game.keys = room->keys;
    copy.live.record = (struct record){0};
    TRY(record_copy(&copy.live.record, &room->live.record, fault));

    pthread_mutex_unlock(&room->lock);
    dmk_status status = sitting_save(store, &copy.sitting, &copy.live, now_ms, fault);
    live_free(&copy.live);
    pthread_mutex_lock(&room->lock);

    room->sitting = copy.sitting;
    return status;
}

static void catch_up(struct room *room, struct store *store)
{
    struct saving *saving = &room->saving;
    const bool had_gap = saving->has_gap;
    const bool was_unsaved = room_is_unsaved(room);
    struct fault fault;
    if (save_copy(room, store, had_gap, &fault) != DMK_OK) {
        saving->fault = fault.cause;
        saving->retry_ms = timer_now_ms() + RETRY_MS;
        bell_ring(&room->house->steward);
        room_announce(room);
        return;
    }
    /* Unless there was a gap, the journal may hold moves that came after the copy. */
    const bool has_moved = room->sitting.id != room->id;
    if (!saving->is_queued || had_gap || has_moved) {
        saving->has_gap = saving->is_queued;
    }
    saving->fault = (struct message){0};
    room->id = room->sitting.id;
    if (was_unsaved || has_moved) {
        room_announce(room);
    }
}

static void run_errand(void *context, struct store *store)
{
    struct room *room = context;
    pthread_mutex_lock(&room->lock);
    room->saving.is_queued = false;
    if (room->id != 0) {
        catch_up(room, store);
    }
    pthread_mutex_unlock(&room->lock);
}

static void call_scribe(struct room *room)
{
    struct saving *saving = &room->saving;
    if (!saving->is_queued) {
        saving->is_queued = true;
        saving->errand = (struct errand){.run = run_errand, .context = room};
        saving->ticket = scribe_give(&room->house->scribe, &saving->errand);
    }
}

void room_save(struct room *room)
{
    call_scribe(room);
    room->saving.has_gap = true;
    room->saving.gap_ticket = room->saving.ticket;
}

void room_save_move(struct room *room)
{
    room_save(room);
}

int64_t room_settle_saving(struct room *room, int64_t now_ms)
{
    struct saving *saving = &room->saving;
    if (!room_is_unsaved(room)) {
        return NEVER;
    }
    if (saving->retry_ms <= now_ms) {
        saving->retry_ms = now_ms + RETRY_MS;
        call_scribe(room);
    }
    return saving->retry_ms;
}

/* Waiting */

static void await_ticket(struct room *room, int64_t ticket)
{
    if (!scribe_has_done(&room->house->scribe, ticket)) {
        pthread_mutex_unlock(&room->lock);
        scribe_await(&room->house->scribe, ticket);
        pthread_mutex_lock(&room->lock);
    }
}

void room_await_safety(struct room *room)
{
    await_ticket(room, room->saving.gap_ticket);
}

bool room_is_with_scribe(const struct room *room)
{
    return !scribe_has_done(&room->house->scribe, room->saving.ticket);
}

void room_await_scribe(struct room *room)
{
    while (room_is_with_scribe(room)) {
        await_ticket(room, room->saving.ticket);
    }
}
