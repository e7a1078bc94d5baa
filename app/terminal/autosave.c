#include "terminal/autosave.h"

#include "base/timer.h"

static bool has_moves(const struct record *record)
{
    return record->tree.nodes[ROOT_NODE].first_child != NO_NODE;
}

static dmk_status write_game(struct play *play, struct fault *fault)
{
    TRY(keeper_open(play->keeper, fault));
    struct store *store = play->keeper->store;
    TRY(sitting_save(store, &play->sitting, &play->live, timer_now_ms(), fault));
    /* It ended with every move taken back. The save has made sure that the id is this copy's. */
    if (!has_moves(&play->live.record)) {
        TRY(store_delete(store, &play->sitting.id, 1, fault));
        play->sitting.id = 0;
    }
    return DMK_OK;
}

struct message autosave(struct play *play)
{
    const int64_t old_id = play->sitting.id;
    if (play->is_borrowed || (old_id == 0 && !has_moves(&play->live.record))) {
        return (struct message){0};
    }
    struct fault fault;
    play->is_unsaved = write_game(play, &fault) != DMK_OK;
    if (play->is_unsaved) {
        return keeper_warning(play->keeper, &fault);
    }
    const int64_t id = play->sitting.id;
    if (old_id != 0 && id != 0 && id != old_id) {
        return MESSAGE("Game {0} was changed elsewhere, so this one is kept as game {1}",
                       as_number(old_id), as_number(id));
    }
    return (struct message){0};
}

void autosave_on_leaving(struct play *play)
{
    /* The clocks of a finished game stand still, so only a failed save leaves anything to do. */
    if (!live_is_over(&play->live) || play->is_unsaved) {
        play_say(play, TONE_WARNING, autosave(play));
    }
    if (play->sitting.id == 0 || play->is_unsaved) {
        return;
    }
    const struct argument id = as_number(play->sitting.id);
    play_say(play, TONE_FAREWELL,
             live_is_over(&play->live)
                 ? MESSAGE("The game is saved as number {0}", id)
                 : MESSAGE("The game is saved. To go on with it: damoku play --resume {0}", id));
}
