#include "store/drills/old_calls.h"

#include "store/drills/drills.h"

dmk_status store_was_played_here(struct store *store, int64_t game_id, bool *was_played,
                                 struct fault *fault)
{
    struct learners learners;
    TRY(store_find_learners(store, game_id, &(struct review){0}, OF_PLAYER, &learners, fault));
    *was_played = learners.hosts[DMK_WHITE] || learners.hosts[DMK_BLACK];
    return DMK_OK;
}

dmk_status store_make_drills(struct store *store, int64_t game_id, const struct review *review,
                             enum whose_mistakes whose, const struct review_options *options,
                             int *count, struct fault *fault)
{
    struct learners learners;
    struct mistakes mistakes = {0};
    TRY(store_find_learners(store, game_id, review, whose, &learners, fault));
    dmk_status status =
        store_list_new_mistakes(store, game_id, review, &learners, &mistakes, fault);
    if (status == DMK_OK) {
        status = compose_mistakes(review, options, &mistakes, fault);
    }
    if (status == DMK_OK) {
        status = store_save_mistakes(store, game_id, review, whose, &mistakes, count, fault);
    }
    mistakes_free(&mistakes);
    return status;
}

dmk_status store_note_drill(struct store *store, int64_t id, enum drill_result result, int64_t now,
                            struct spacing *spacing, struct fault *fault)
{
    return store_end_attempt(store, id, &(struct attempt){0}, result, now, &result, spacing, fault);
}
