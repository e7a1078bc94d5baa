/* The thread that saves games in play, one after another, so that no player has to wait for an
 * import or for the disk. */
#pragma once

#include <pthread.h>

#include "store/store.h"

struct errand {
    void (*run)(void *context, struct store *store);
    void *context;
    struct errand *next;
};

struct scribe {
    struct store *store;
    pthread_t thread;
    pthread_mutex_t lock; /* of what follows */
    pthread_cond_t work;
    pthread_cond_t progress;
    struct errand *first;
    struct errand *last;
    int64_t given; /* errands so far */
    int64_t done;
    bool closing;
};

/* `library` is a path, or NULL for the user's own. The scribe must not move. */
MUST_CHECK dmk_status scribe_start(struct scribe *scribe, const char *library, struct fault *fault);

/* Finishes the errands first. */
void scribe_stop(struct scribe *scribe);

/* Gives the errand's ticket, from 1 up. It may be given again once it has begun to run. */
int64_t scribe_give(struct scribe *scribe, struct errand *errand);

bool scribe_has_done(struct scribe *scribe, int64_t ticket);

/* For one errand, or all that have been given so far. Hold no room's lock. */
void scribe_await(struct scribe *scribe, int64_t ticket);
void scribe_await_all(struct scribe *scribe);
