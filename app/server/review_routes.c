/* The review of a game in the library: the stored one, or a new one for as long as its socket is
 * open. */
#include "base/cpu.h"
#include "server/lobby.h"
#include "server/routes.h"
#include "server/shapes_coach.h"
#include "server/shelf.h"
#include "server/socket.h"
#include "store/reviews.h"

struct reviewing {
    struct exchange *exchange;
    struct socket *socket;
    int64_t id;
    struct store *store;
    struct record record;
    struct review review;
    bool is_hosts[2]; /* by colour */
    int percent;      /* the last that was sent */
};

static void send_progress(struct reviewing *reviewing, int percent)
{
    reviewing->percent = percent;
    socket_send_json(reviewing->socket, SHAPE({"progress", json_integer(percent)}));
}

static void on_progress(int done, int total, void *context)
{
    struct reviewing *reviewing = context;
    const int percent = 100 * done / max_int(total, 1);
    if (percent > reviewing->percent) {
        send_progress(reviewing, percent);
    }
}

static dmk_status search_and_store(struct reviewing *reviewing, struct fault *fault)
{
    struct site *site = reviewing->exchange->site;
    const struct review_options options = {.threads = min_int(cpu_core_count(), MAX_REVIEW_THREADS),
                                           .signals = socket_signals(reviewing->socket),
                                           .on_progress = on_progress,
                                           .context = reviewing};
    TRY(site_reserve_search(site, fault));
    send_progress(reviewing, 0);
    const dmk_status status = review_game(&reviewing->record, &options, &reviewing->review, fault);
    quota_return(&site->searches);
    TRY(status);
    return refusal_of_lookup(
        store_save_review(reviewing->store, reviewing->id, &reviewing->review, fault));
}

/* An imported game has no seats, and so no side that is the host's. */
static dmk_status find_hosts_sides(struct reviewing *reviewing, struct fault *fault)
{
    struct guest_keys keys;
    struct sitting sitting;
    struct live_game live = {0};
    TRY(store_load_keys(reviewing->store, reviewing->id, &keys, fault));
    const dmk_status status = store_resume(reviewing->store, reviewing->id, &sitting, &live, fault);
    for (int seat = 0; status == DMK_OK && seat < COUNT_OF(live.seats); seat++) {
        reviewing->is_hosts[turn_seat_colour(live_turn(&live), seat)] =
            live.seats[seat].player[0] == '\0' && !guest_key_exists(&keys.of[seat]);
    }
    live_free(&live);
    return status == DMK_REFUSED ? DMK_OK : status;
}

static json_t *list_hosts_sides(const struct reviewing *reviewing)
{
    json_t *sides = json_array();
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        if (reviewing->is_hosts[side]) {
            sides = json_with_item(sides, shape_colour(side));
        }
    }
    return sides;
}

static dmk_status send_review(struct reviewing *reviewing, struct fault *fault)
{
    struct record *record = &reviewing->record;
    struct review *review = &reviewing->review;
    bool is_stored = false;
    TRY(shelf_load(reviewing->store, reviewing->id, record, fault));
    TRY(store_load_review(reviewing->store, reviewing->id, record, review, &is_stored, fault));
    if (!is_stored) {
        TRY(search_and_store(reviewing, fault));
    }
    TRY(find_hosts_sides(reviewing, fault));
    json_t *shaped = shape_review(record, review, reviewing->exchange->language);
    json_t *json = SHAPE({"review", SHAPE_WITH(shaped, {"you", list_hosts_sides(reviewing)})});
    if (json == NULL) {
        return fault_no_memory(fault);
    }
    socket_send_json(reviewing->socket, json);
    return DMK_OK;
}

dmk_status review_serve(struct exchange *exchange, struct socket *socket, struct fault *fault)
{
    struct reviewing reviewing = {
        .exchange = exchange, .socket = socket, .id = exchange->numbers[0]};
    TRY(exchange_open_library(exchange, &reviewing.store, fault));
    const dmk_status status = send_review(&reviewing, fault);
    review_free(&reviewing.review);
    record_free(&reviewing.record);
    store_close(reviewing.store);
    return status;
}
