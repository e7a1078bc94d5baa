#include "terminal/reviewing.h"

#include "base/cpu.h"
#include "base/thread.h"
#include "coach/annotate.h"
#include "store/games/reviews.h"
#include "terminal/events.h"
#include "terminal/files.h"

static void note_progress(int done, int total, void *context)
{
    struct reviewing *reviewing = context;
    reviewing->percent = total > 0 ? 100 * done / total : 0;
    events_wake();
}

/* The review is worth showing even if the library cannot have it. */
static bool is_kept(struct reviewing *reviewing, dmk_status status, const struct fault *fault)
{
    if (status != DMK_OK) {
        reviewing->trouble = MESSAGE("The review cannot be kept: {0}", as_message(&fault->cause));
    }
    return status == DMK_OK;
}

static dmk_status keep(struct reviewing *reviewing, struct store *store, bool is_new,
                       const struct review_options *options, struct fault *fault)
{
    TRY(is_new ? store_save_review(store, reviewing->id, &reviewing->review, fault) : DMK_OK);
    TRY(store_was_played_here(store, reviewing->id, &reviewing->was_played_here, fault));
    reviewing->percent = 0;
    reviewing->is_making_drills = true;
    return store_make_drills(store, reviewing->id, &reviewing->review, reviewing->whose, options,
                             &reviewing->drill_count, fault);
}

static void *work(void *argument)
{
    struct reviewing *reviewing = argument;
    const struct review_options options = {.threads = cpu_core_count(),
                                           .signals = &reviewing->signals,
                                           .on_progress = note_progress,
                                           .context = reviewing};
    struct fault *fault = &reviewing->fault;
    struct store *store = NULL;
    bool found = false;
    const bool has_library = reviewing->id != 0 &&
                             is_kept(reviewing, store_open(&store, NULL, fault), fault) &&
                             is_kept(reviewing,
                                     store_load_review(store, reviewing->id, &reviewing->record,
                                                       &reviewing->review, &found, fault),
                                     fault);
    reviewing->status =
        found ? DMK_OK : review_game(&reviewing->record, &options, &reviewing->review, fault);
    if (has_library && reviewing->status == DMK_OK) {
        is_kept(reviewing, keep(reviewing, store, !found, &options, fault), fault);
    }
    store_close(store);
    reviewing->finished = true;
    events_wake();
    return NULL;
}

dmk_status reviewing_add_side(struct reviewing *reviewing, enum whose_mistakes whose,
                              struct fault *fault)
{
    reviewing->whose = whose;
    reviewing->finished = false;
    TRY(thread_start(&reviewing->thread, work, reviewing, fault));
    reviewing->busy = true;
    return DMK_OK;
}

dmk_status reviewing_begin(struct reviewing *reviewing, const struct review_order *order,
                           struct store *store, struct fault *fault)
{
    struct record *record = &reviewing->record;
    reviewing->id = order->id;
    TRY(order->record != NULL ? record_copy(record, order->record, fault)
                              : store_load(store, order->id, record, fault));
    TRY(check_can_coach(record_game(record), fault));
    TRY(record_go_to_end(record, fault));
    if (record->ply == 0) {
        return FAIL(fault, DMK_REFUSED, "there is no move to review");
    }
    return reviewing_add_side(reviewing, order->whose, fault);
}

static void join(struct reviewing *reviewing)
{
    pthread_join(reviewing->thread, NULL);
    reviewing->busy = false;
}

bool reviewing_collect(struct reviewing *reviewing)
{
    const bool is_done = reviewing->busy && reviewing->finished;
    if (is_done) {
        join(reviewing);
    }
    return is_done;
}

void reviewing_free(struct reviewing *reviewing)
{
    if (reviewing->busy) {
        reviewing->signals.stop = true;
        join(reviewing);
    }
    review_free(&reviewing->review);
    record_free(&reviewing->record);
}

struct message reviewing_describe_progress(const struct reviewing *reviewing)
{
    const struct argument percent = as_number(reviewing->percent);
    return reviewing->is_making_drills ? MESSAGE("Making drills of the mistakes: {0}%", percent)
                                       : MESSAGE("Reviewing the game: {0}%", percent);
}

dmk_status reviewing_save(const struct reviewing *reviewing, struct span path,
                          const struct language *language, struct buffer *said, struct fault *fault)
{
    struct record annotated = {0};
    dmk_status status = record_copy(&annotated, &reviewing->record, fault);
    if (status == DMK_OK) {
        status = review_annotate(&reviewing->review, language, &annotated, fault);
    }
    if (status == DMK_OK) {
        status = files_write(&annotated, path, IF_EXISTS_REFUSE, language, said, fault);
    }
    record_free(&annotated);
    return status;
}
