#include "server/scribe.h"

#include "base/thread.h"
#include "store/played/sitting.h"

static void *run_errands(void *argument)
{
    struct scribe *scribe = argument;
    pthread_mutex_lock(&scribe->lock);
    while (scribe->first != NULL || !scribe->closing) {
        if (scribe->first == NULL) {
            pthread_cond_wait(&scribe->work, &scribe->lock);
            continue;
        }
        const struct errand errand = *scribe->first;
        scribe->first = errand.next;
        pthread_mutex_unlock(&scribe->lock);
        errand.run(errand.context, scribe->store);
        pthread_mutex_lock(&scribe->lock);
        scribe->done++;
        pthread_cond_broadcast(&scribe->progress);
    }
    pthread_mutex_unlock(&scribe->lock);
    return NULL;
}

dmk_status scribe_start(struct scribe *scribe, const char *library, struct fault *fault)
{
    *scribe = (struct scribe){.lock = PTHREAD_MUTEX_INITIALIZER,
                              .work = PTHREAD_COND_INITIALIZER,
                              .progress = PTHREAD_COND_INITIALIZER};
    TRY(store_open(&scribe->store, library, fault));
    const dmk_status status = thread_start(&scribe->thread, run_errands, scribe, fault);
    if (status != DMK_OK) {
        store_close(scribe->store);
    }
    return status;
}

void scribe_stop(struct scribe *scribe)
{
    pthread_mutex_lock(&scribe->lock);
    scribe->closing = true;
    pthread_mutex_unlock(&scribe->lock);
    pthread_cond_signal(&scribe->work);
    pthread_join(scribe->thread, NULL);
    store_close(scribe->store);
}

int64_t scribe_give(struct scribe *scribe, struct errand *errand)
{
    pthread_mutex_lock(&scribe->lock);
    errand->next = NULL;
    if (scribe->first == NULL) {
        scribe->first = errand;
    } else {
        scribe->last->next = errand;
    }
    scribe->last = errand;
    const int64_t ticket = ++scribe->given;
    pthread_mutex_unlock(&scribe->lock);
    pthread_cond_signal(&scribe->work);
    return ticket;
}

bool scribe_has_done(struct scribe *scribe, int64_t ticket)
{
    pthread_mutex_lock(&scribe->lock);
    const bool is_done = scribe->done >= ticket;
    pthread_mutex_unlock(&scribe->lock);
    return is_done;
}

void scribe_await(struct scribe *scribe, int64_t ticket)
{
    pthread_mutex_lock(&scribe->lock);
    while (scribe->done < ticket) {
        pthread_cond_wait(&scribe->progress, &scribe->lock);
    }
    pthread_mutex_unlock(&scribe->lock);
}

void scribe_await_all(struct scribe *scribe)
{
    pthread_mutex_lock(&scribe->lock);
    const int64_t ticket = scribe->given;
    pthread_mutex_unlock(&scribe->lock);
    scribe_await(scribe, ticket);
}
