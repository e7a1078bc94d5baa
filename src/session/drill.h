/* A run of drills: one puzzle after another, each with its attempt.
 *
 * Each command starts a job or two, and ends in `on_done`. By then the library holds whatever the
 * command added to the attempt, so another front end, or this one after a crash, goes on from
 * there. */
#pragma once

#include "coach/drills/drill.h"
#include "session/host.h"
#include "store/drills/drills.h"

enum drill_command { DRILL_NEXT, DRILL_OPEN, DRILL_ANSWER, DRILL_HINT, DRILL_GIVE_UP, DRILL_SKIP };

/* Zero it, and set the first three fields. It must not move. */
struct drill_session {
    struct host *host;
    void (*on_done)(void *context); /* or NULL; it may give the next command, or free the session */
    void *context;

    struct job job;
    enum drill_command command; /* the last */

    /* These may be read only while no job is running. */
    dmk_status status; /* of the command; unless it is DMK_OK, `fault` says why */
    struct fault fault;
    dmk_status saving; /* a command that could not be saved still counts; `fault` says why */

    struct stored_puzzle stored; /* its id is 0 if no puzzle is left, or none could be posed */
    struct drill drill;
    struct move answer;       /* the last */
    struct feedback feedback; /* to that */
    struct hint hint;

    bool has_ended; /* the attempt has its result */
    enum drill_result result;
    struct spacing spacing; /* as the library has it */
    int tried;              /* in this run */
    int solved;

    struct drill_filter filter;
    int64_t wanted_id;
    bool has_own_attempt;
    struct attempt attempt;
    int64_t now;
};

/* Each of these is refused while a job is running, and a refusal changes nothing. */

/* Poses the next puzzle, with any attempt at it that is under way. The filter's motif must last. */
MUST_CHECK dmk_status drill_session_next(struct drill_session *session,
                                         const struct drill_filter *filter, struct fault *fault);

/* Poses this puzzle. `known` is NULL, or the attempt as a page shows it: the puzzle then goes on
 * from its answers, but with no fewer slips or hints than the library has. */
MUST_CHECK dmk_status drill_session_open(struct drill_session *session, int64_t id,
                                         const struct attempt *known, struct fault *fault);

/* Gives DRILL_ANSWER, with a legal move, or a command after it. They fail with DMK_GAME_OVER once
 * the attempt has ended. */
MUST_CHECK dmk_status drill_session_act(struct drill_session *session, enum drill_command command,
                                        struct move answer, struct fault *fault);

/* The attempt as it stands. */
struct attempt drill_session_attempt(const struct drill_session *session);

/* Cancels a search if need be. */
void drill_session_free(struct drill_session *session);
