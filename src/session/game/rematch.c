/* The game that follows this one. It goes into the library, from where those who follow open it. */
#include <stdlib.h>

#include "session/game/parts.h"
#include "session/secret.h"

static dmk_status add_game(struct job *job, struct fault *fault)
{
    struct game_session *session = job->context;
    struct store *store = NULL;
    TRY(job_store(job, &store, fault));
    return store_add_game(store, session->rematch.next, fault);
}

void rematch_cancel(struct rematch *rematch)
{
    job_cancel(&rematch->job);
    if (rematch->next != NULL) {
        live_free(&rematch->next->live);
        free(rematch->next);
        rematch->next = NULL;
    }
}

static void on_added(struct job *job)
{
    struct game_session *session = job->context;
    if (job->status == DMK_OK) {
        session->game.rematch_id = session->rematch.next->id;
        session->rematch.keys = session->rematch.next->keys;
        session->talk = (struct talk){0};
        game_save(session);
    }
    rematch_cancel(&session->rematch);
    game_tell(session, GAME_REMATCH_SETTLED);
}

static dmk_status plan_and_add(struct game_session *session, int level, struct fault *fault)
{
    struct host *host = session->host;
    struct rematch_plan plan = {.changes_sides = true, .level = level};
    TRY(secret_fill(&plan.seed, sizeof plan.seed, fault));
    TRY(plan_rematch(plan, &session->game, session->rematch.next, fault));
    TRY(plan_tag_game(session->rematch.next, host->calendar_ms(host), fault));
    const struct job job = {JOB_TASK, add_game, on_added, .context = session};
    return job_start(&session->rematch.job, host, &job, fault);
}

dmk_status rematch_begin(struct game_session *session, int level, struct fault *fault)
{
    session->rematch.next = calloc(1, sizeof *session->rematch.next);
    if (session->rematch.next == NULL) {
        return fault_no_memory(fault);
    }
    const dmk_status status = plan_and_add(session, level, fault);
    if (status != DMK_OK) {
        rematch_cancel(&session->rematch);
    }
    return status;
}

void rematch_load_keys(struct game_session *session)
{
    struct store *store = NULL;
    const int64_t id = session->game.rematch_id;
    if (id == 0 || host_store(session->host, &store, NULL) != DMK_OK ||
        store_load_keys(store, id, &session->rematch.keys, NULL) != DMK_OK) {
        session->rematch.keys = (struct guest_keys){0};
    }
}
