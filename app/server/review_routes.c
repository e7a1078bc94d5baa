/* Reviews a game of the library and makes drills of its mistakes, unless that is done already. The
 * searches last only as long as their socket. */
#include "base/cpu.h"
#include "server/lobby.h"
#include "server/routes.h"
#include "server/shelf.h"
#include "server/socket.h"
#include "store/drills/drills.h"
#include "store/games/reviews.h"
#include "json/coach.h"
#include "json/review.h"

/* The rest of the progress is that of the drills. */
enum { REVIEW_PERCENT = 85, ALL_PERCENT = 100 };

struct reviewing {
    struct exchange *exchange;
    struct socket *socket;
    int64_t id;
    struct store *store;
    struct record record;
    struct review review;
    bool is_hosts[2]; /* by colour */
    int drills;
    int percent; /* the last that was sent, or -1 */
};

/* An imported game has no seats, and so no side that is the host's. */
static dmk_status find_hosts_sides(struct reviewing *reviewing, struct fault *fault)
{
    struct guest_keys keys;
    struct sitting sitting;
    struct live_game live = {0};
    TRY(store_load_keys(reviewing->store, reviewing->id, &keys, fault));
    const dmk_status status =
        sitting_resume(reviewing->store, reviewing->id, &sitting, &live, fault);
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
            sides = json_with_item(sides, json_of_colour(side));
        }
    }
    return sides;
}

static dmk_status choose_whose(const struct reviewing *reviewing, enum whose_mistakes *whose,
                               struct fault *fault)
{
    const bool *is_hosts = reviewing->is_hosts;
    struct parameter side;
    TRY(exchange_parameter(reviewing->exchange, "side", &side, fault));
    if (side.text[0] != '\0') {
        return whose_mistakes_read(span_of(side.text), whose, fault);
    }
    if (is_hosts[DMK_WHITE] == is_hosts[DMK_BLACK]) {
        *whose = OF_PEOPLE;
    } else {
        *whose = is_hosts[DMK_WHITE] ? OF_WHITE : OF_BLACK;
    }
    return DMK_OK;
}

static void send_progress(struct reviewing *reviewing, int percent)
{
    if (percent > reviewing->percent) {
        reviewing->percent = percent;
        socket_send_json(reviewing->socket, OBJECT({"progress", json_integer(percent)}));
    }
}

static void on_review_progress(int done, int total, void *reviewing)
{
    send_progress(reviewing, REVIEW_PERCENT * done / max_int(total, 1));
}

static void on_drills_progress(int done, int total, void *reviewing)
{
    send_progress(reviewing,
                  REVIEW_PERCENT + (ALL_PERCENT - REVIEW_PERCENT) * done / max_int(total, 1));
}

static dmk_status search(struct reviewing *reviewing, enum whose_mistakes whose,
                         struct fault *fault)
{
    struct review_options options = {.threads = min_int(cpu_core_count(), MAX_REVIEW_THREADS),
                                     .signals = socket_signals(reviewing->socket),
                                     .on_progress = on_review_progress,
                                     .context = reviewing};
    struct store *store = reviewing->store;
    struct review *review = &reviewing->review;
    bool is_stored = false;
    TRY(store_load_review(store, reviewing->id, &reviewing->record, review, &is_stored, fault));
    if (!is_stored) {
        send_progress(reviewing, 0);
        TRY(review_game(&reviewing->record, &options, review, fault));
        TRY(store_save_review(store, reviewing->id, review, fault));
    }
    options.on_progress = on_drills_progress;
    return store_make_drills(store, reviewing->id, review, whose, &options, &reviewing->drills,
                             fault);
}

static dmk_status send_review(struct reviewing *reviewing, struct fault *fault)
{
    const struct exchange *exchange = reviewing->exchange;
    enum whose_mistakes whose = OF_PEOPLE;
    TRY(shelf_load(reviewing->store, reviewing->id, &reviewing->record, fault));
    TRY(find_hosts_sides(reviewing, fault));
    TRY(choose_whose(reviewing, &whose, fault));
    TRY(site_reserve_search(exchange->site, fault));
    const dmk_status status = search(reviewing, whose, fault);
    quota_return(&exchange->site->searches);
    TRY(status);

    json_t *review = OBJECT_WITH(
        json_of_review(&reviewing->record, &reviewing->review, MOVES_AS_FRAMES, exchange->language),
        {"you", list_hosts_sides(reviewing)}, {"drills", json_integer(reviewing->drills)});
    if (review == NULL) {
        return fault_no_memory(fault);
    }
    socket_send_json(reviewing->socket, OBJECT({"review", review}));
    return DMK_OK;
}

dmk_status review_serve(struct exchange *exchange, struct socket *socket, struct fault *fault)
{
    struct reviewing reviewing = {
        .exchange = exchange, .socket = socket, .id = exchange->numbers[0], .percent = -1};
    TRY(exchange_open_library(exchange, &reviewing.store, fault));
    const dmk_status status = send_review(&reviewing, fault);
    review_free(&reviewing.review);
    record_free(&reviewing.record);
    store_close(reviewing.store);
    return status;
}
