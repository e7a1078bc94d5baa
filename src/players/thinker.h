/* A player that starts up and thinks on a thread of its own. */
#pragma once

#include <pthread.h>

#include "players/player.h"

/* Rung on the thinker's thread at the end of each job, even a cancelled one. */
struct thinker_alarm {
    void (*ring)(void *context);
    void *context;
};

/* Zeroed, it is idle. While it is busy, the fields from `player` on belong to its thread. */
struct thinker {
    bool busy;
    bool has_question; /* the last job was more than to start up */
    atomic_bool finished;
    struct search_signals signals;
    pthread_t thread;
    struct thinker_alarm alarm;

    struct player *player; /* NULL until it has started up */
    player_kinds outside;
    const char *text;
    uint64_t seed;
    bool knows_game;
    struct record record; /* a copy, since the game goes on meanwhile */
    struct question question;
    struct answer answer;
    dmk_status status;
    struct fault fault;
};

/* Tells an idle thinker who it is in the coming game. `text` must last. */
void thinker_new_game(struct thinker *thinker, const char *text, uint64_t seed,
                      struct thinker_alarm alarm);

/* Starts the player if need be, and asks `question` about the record unless that is NULL. */
MUST_CHECK dmk_status thinker_begin(struct thinker *thinker, const struct record *record,
                                    const struct question *question, struct fault *fault);

/* True, once, when the job is done: `status` and `answer` may then be read. */
bool thinker_collect(struct thinker *thinker);

/* Stops the thinking and forgets its answer. A player that is only starting up carries on. */
void thinker_cancel(struct thinker *thinker);

/* Ends the player, and leaves the thinker zeroed. */
void thinker_free(struct thinker *thinker);
