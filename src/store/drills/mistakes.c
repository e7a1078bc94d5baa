/* Lists and saves the mistakes of a reviewed game. */
#include "store/drills/mistakes.h"

#include <stdlib.h>

#include "store/drills/learners.h"
#include "store/drills/mistake_rows.h"
#include "store/games/reviews.h"

static dmk_status check_is_new(struct store *store, int64_t game_id,
                               const struct reviewed_move *move, const struct learners *learners,
                               bool *is_new, struct fault *fault)
{
    bool is_saved = true;
    if (is_worth_drilling(&move->judgement) && learners->sides[move->side]) {
        TRY(mistake_is_saved(store, game_id, move, &is_saved, fault));
    }
    *is_new = !is_saved;
    return DMK_OK;
}

dmk_status store_list_new_mistakes(struct store *store, int64_t game_id,
                                   const struct review *review, const struct learners *learners,
                                   struct mistakes *mistakes, struct fault *fault)
{
    size_t most = 1;
    for (int i = 0; i < review->count; i++) {
        most += is_worth_drilling(&review->moves[i].judgement);
    }
    *mistakes = (struct mistakes){0, calloc(most, sizeof *mistakes->items)};
    if (mistakes->items == NULL) {
        return fault_no_memory(fault);
    }
    for (int ply = 1; ply <= review->count; ply++) {
        bool is_new = false;
        TRY(check_is_new(store, game_id, &review->moves[ply - 1], learners, &is_new, fault));
        if (is_new) {
            mistakes->items[mistakes->count++].ply = ply;
        }
    }
    return DMK_OK;
}

struct saving {
    int64_t game_id;
    const struct review *review;
    enum whose_mistakes whose;
    const struct mistakes *mistakes;

    /* What `plan` finds. */
    struct learners learners;
    bool is_new_choice;
    bool has_changes;
    bool *is_new; /* for each of the mistakes */
};

/* During the searches the game may have changed, or another program may have saved the same
 * mistakes or another choice. */
static dmk_status plan(struct store *store, struct saving *saving, struct fault *fault)
{
    const int64_t game_id = saving->game_id;
    enum whose_mistakes choice = OF_PLAYER;
    TRY(reviews_check_game(store, game_id, saving->review, fault));
    TRY(store_find_learners(store, game_id, saving->review, saving->whose, &saving->learners,
                            fault));
    TRY(learners_read_choice(store, game_id, &choice, fault));
    saving->is_new_choice = saving->whose != OF_PLAYER && saving->whose != choice;
    saving->has_changes = saving->is_new_choice;
    for (int i = 0; i < saving->mistakes->count; i++) {
        const int ply = saving->mistakes->items[i].ply;
        TRY(check_is_new(store, game_id, &saving->review->moves[ply - 1], &saving->learners,
                         &saving->is_new[i], fault));
        saving->has_changes |= saving->is_new[i];
    }
    return DMK_OK;
}

static dmk_status write_mistakes(struct store *store, void *context, struct fault *fault)
{
    struct saving *saving = context;
    const int64_t game_id = saving->game_id;
    TRY(plan(store, saving, fault));
    if (saving->is_new_choice) {
        TRY(learners_write_choice(store, game_id, saving->whose, fault));
        TRY(mistakes_keep_only(store, game_id, saving->review, saving->learners.sides, fault));
    }
    for (int i = 0; i < saving->mistakes->count; i++) {
        const struct mistake *mistake = &saving->mistakes->items[i];
        if (saving->is_new[i]) {
            TRY(mistake_add(store, game_id, &saving->review->moves[mistake->ply - 1], mistake,
                            fault));
        }
    }
    return DMK_OK;
}

dmk_status store_save_mistakes(struct store *store, int64_t game_id, const struct review *review,
                               enum whose_mistakes whose, const struct mistakes *mistakes,
                               int *drill_count, struct fault *fault)
{
    struct saving saving = {game_id, review, whose, mistakes,
                            .is_new = calloc((size_t)mistakes->count + 1, sizeof(bool))};
    if (saving.is_new == NULL) {
        return fault_no_memory(fault);
    }
    dmk_status status = plan(store, &saving, fault);
    if (status == DMK_OK && saving.has_changes) {
        status = database_write(store, write_mistakes, &saving, fault);
    }
    free(saving.is_new);
    TRY(status);
    return mistakes_count_puzzles(store, game_id, drill_count, fault);
}
