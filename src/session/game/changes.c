/* The one way by which a game changes: it is made, then saved, then told. */
#include "session/game/parts.h"

enum { RETRY_MS = 5 * MS_PER_SECOND, CATCH_UP_MS = 250 };

/* Saving */

static bool is_worth_saving(const struct game_session *session)
{
    const struct played_game *game = &session->game;
    return !session->options.is_borrowed &&
           (game->id != 0 || game->is_pending || played_game_is_begun(game));
}

static dmk_status save(struct game_session *session, int64_t now_ms, struct fault *fault)
{
    struct store *store = NULL;
    if (!is_worth_saving(session)) {
        return DMK_OK;
    }
    TRY(host_store(session->host, &store, fault));
    return store_save(store, &session->game, now_ms, fault);
}

/* `failure` is NULL after a save that worked. */
static void note_saving(struct game_session *session, const struct fault *failure, int64_t now_ms)
{
    session->unsaved = failure != NULL ? failure->cause : (struct message){0};
    session->save_due_ms = NEVER;
    if (failure != NULL || session->game.is_pending) {
        session->save_due_ms = now_ms + (failure != NULL ? RETRY_MS : CATCH_UP_MS);
    }
}

/* What a GAME_SAVING_CHANGED is about. */
struct saving_state {
    int64_t id;
    bool is_unsaved;
};

static struct saving_state saving_state_of(const struct game_session *session)
{
    return (struct saving_state){session->game.id, game_session_is_unsaved(session)};
}

static void tell_saving(const struct game_session *session, struct saving_state before)
{
    if (before.id != session->game.id || before.is_unsaved != game_session_is_unsaved(session)) {
        game_tell(session, GAME_SAVING_CHANGED);
    }
}

void game_save(struct game_session *session)
{
    const int64_t now_ms = host_now_ms(session->host);
    const struct saving_state before = saving_state_of(session);
    struct fault failure;
    note_saving(session, save(session, now_ms, &failure) != DMK_OK ? &failure : NULL, now_ms);
    tell_saving(session, before);
}

int64_t game_saving_tick(struct game_session *session, int64_t now_ms)
{
    struct store *store = NULL;
    if (session->save_due_ms > now_ms) {
        return session->save_due_ms;
    }
    if (game_session_is_unsaved(session) || host_store(session->host, &store, NULL) != DMK_OK) {
        game_save(session);
    } else {
        const struct saving_state before = saving_state_of(session);
        store_catch_up(store, &session->game, 0);
        note_saving(session, NULL, now_ms);
        tell_saving(session, before);
    }
    return session->save_due_ms;
}

/* Changing */

/* What a refusal puts back. */
struct snapshot {
    struct played_game game;
    struct talk talk;
    bool is_borrowed;
};

static dmk_status take_snapshot(const struct game_session *session, struct snapshot *snapshot,
                                struct fault *fault)
{
    *snapshot = (struct snapshot){session->game, session->talk, session->options.is_borrowed};
    snapshot->game.live.record = (struct record){0};
    return record_copy(&snapshot->game.live.record, &session->game.live.record, fault);
}

static void restore(struct game_session *session, struct snapshot *snapshot)
{
    const struct played_game changed = session->game;
    session->game = snapshot->game;
    session->talk = snapshot->talk;
    session->options.is_borrowed = snapshot->is_borrowed;
    snapshot->game = changed;
}

static dmk_status tag_and_save(struct game_session *session, enum game_event event, int64_t now_ms,
                               struct fault *fault)
{
    if (game_event_changes_position(event)) {
        session->game.rematch_id = 0;
        session->talk.request.kind = OFFER_NONE;
        session->game.claiming = NO_MOVE;
    }
    /* To step through a game adds nothing to it. */
    if (event == GAME_MOVED || event == GAME_ENDED) {
        session->options.is_borrowed = false;
    }
    if (!session->options.is_borrowed) {
        TRY(plan_tag_game(&session->game, session->host->calendar_ms(session->host), fault));
    }
    return save(session, now_ms, fault);
}

static void follow_up(struct game_session *session, enum game_event event, int64_t now_ms)
{
    if (game_event_changes_position(event)) {
        computer_interrupt(&session->computer);
    }
    if (live_is_over(&session->game.live)) {
        computer_free(&session->computer);
    } else {
        rematch_cancel(&session->rematch);
    }
    game_settle_clock(session, now_ms);
}

dmk_status game_make(struct game_session *session, game_change *change, int seat,
                     const struct action *action, int64_t now_ms, struct fault *fault)
{
    const bool must_be_saved = action != NULL && session->options.is_shared;
    const struct saving_state before = saving_state_of(session);
    struct snapshot snapshot = {0};
    enum game_event event = GAME_STATE_CHANGED;
    TRY(action != NULL ? take_snapshot(session, &snapshot, fault) : DMK_OK);
    if (action != NULL) {
        session->talk.declined = OFFER_NONE;
    }

    struct fault failure;
    dmk_status status = change(session, seat, action, now_ms, &event, fault);
    const bool is_unsaved =
        status == DMK_OK && tag_and_save(session, event, now_ms, &failure) != DMK_OK;
    if (is_unsaved && must_be_saved) {
        status = FAIL(fault, failure.status, "that cannot be saved, so it is not done: {0}",
                      as_message(&failure.cause));
    }
    if (status != DMK_OK && action != NULL) {
        restore(session, &snapshot);
    }
    live_free(&snapshot.game.live);
    TRY(status);

    note_saving(session, is_unsaved ? &failure : NULL, now_ms);
    follow_up(session, event, now_ms);
    game_tell(session, event);
    tell_saving(session, before);
    return DMK_OK;
}
