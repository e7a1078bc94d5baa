/* A game in play, as every front end has it: who may do what, the clocks, the computer's turn, and
 * saving.
 *
 * A front end passes on what people do with `game_session_act`, calls `game_session_tick` by the
 * deadline that it gave and after any job has finished, and hears of each change as an event. A
 * change is saved before its event is told. */
#pragma once

#include "session/game/plan.h"
#include "session/host.h"

/* What someone is to a game. A guest's role is the number of its seat. */
enum role { ROLE_SPECTATOR = SPECTATORS_KEY, ROLE_HOST = GUEST_KEYS, ROLE_COUNT };

#define STATUS_FORBIDDEN ((dmk_status)101)

enum action_kind {
    ACTION_MOVE,
    ACTION_UNDO, /* back to the person's last turn; at one screen, one move */
    ACTION_DRAW, /* claims a draw if the rules allow, and otherwise offers one */
    ACTION_RESIGN,
    ACTION_REMATCH, /* starts a job, since the next game needs its id */
    ACTION_ACCEPT,
    ACTION_DECLINE,
    ACTION_NAME,
    ACTION_REDO,
    ACTION_KINDS
};

struct action {
    enum action_kind kind;
    struct move move; /* a legal one: to play, or with which to claim a draw; or NO_MOVE */
    int level;        /* for the computer in a rematch, or 0 */
    const char *name;
    bool is_agreed; /* at one screen, both people have been asked about the draw */
};

enum game_event {
    GAME_MOVED, /* it may be over now, as after an undo or a redo */
    GAME_UNDONE,
    GAME_REDONE,
    GAME_ENDED, /* by resignation, agreement, a claim or a clock */
    GAME_OFFERED,
    GAME_DECLINED,
    GAME_NAMED,           /* a seat has a new name, as has an engine once it has started */
    GAME_RELOADED,        /* it had gone on in another program */
    GAME_SAVING_CHANGED,  /* it has another id, or saving has begun or ceased to fail */
    GAME_REMATCH_SETTLED, /* `rematch_id` is set, or else the rematch's job says why not */
    GAME_STATE_CHANGED,   /* a clock, or who is present */
    GAME_ENGINE_FAILED, /* the computer's job says how; it forfeits next, and an undo restarts it */
    GAME_ENGINE_NOT_FOUND, /* it could not be started: the computer's job says why */
};

static inline bool game_event_changes_position(enum game_event event)
{
    return event == GAME_MOVED || event == GAME_UNDONE || event == GAME_REDONE ||
           event == GAME_ENDED || event == GAME_RELOADED;
}

struct game_options {
    int pace_ms;
    int move_time_ms; /* without a clock, for full strength and outside engines */
    uint64_t seed;    /* makes the computer's play repeatable */

    /* How often a clock that could run out is saved as it runs, for a host that may be ended
     * without a word; or 0, and it is saved only with a change and as the session stops. */
    int clock_save_ms;

    /* Guests come by their links, and an action that cannot be saved is refused. Otherwise every
     * person is at this screen, and plays on unsaved if need be, as they can still write a file. */
    bool is_shared;

    /* The game is as a file or an import has it, so it is not saved until something is added. */
    bool is_borrowed;

    /* It may read the session, but not change it. */
    void (*on_event)(void *context, enum game_event event);
    void *context;
};

enum offer_kind { OFFER_NONE, OFFER_DRAW, OFFER_UNDO, OFFER_REMATCH };

struct offer {
    enum offer_kind kind;
    int seat;
};

/* What is said and asked for, but not stored. */
struct talk {
    struct offer request;     /* to undo, or for a rematch; the live game knows of a draw's */
    enum offer_kind declined; /* by the last thing that a person did, or in answer to it */
};

struct computer {
    struct job job;
    enum {
        COMPUTER_IDLE,
        COMPUTER_STARTING,
        COMPUTER_THINKING,
        COMPUTER_READY,
        COMPUTER_MISSING
    } state;
    int64_t reply_due_ms;

    /* The job's. */
    struct player *player; /* NULL until it has started */
    struct seat seat;
    uint64_t seed;
    struct record record; /* a copy, since the game goes on meanwhile */
    struct settings settings;
    struct question question;
    struct answer answer;
};

struct rematch {
    struct job job;
    struct played_game *next; /* the job's */
    struct guest_keys keys;   /* of the game that `rematch_id` names */
};

/* Front ends only read it. It must not move. */
struct game_session {
    struct host *host;
    struct game_options options;
    struct played_game game;
    struct talk talk;
    struct computer computer;
    struct rematch rematch;

    int watchers[ROLE_COUNT];
    bool has_come[2]; /* each seat's guest, since the session began */
    bool is_left;     /* nobody has come since the last watcher went */
    bool is_gone;     /* a shared game that another program has deleted: free it */
    int clock_holds;

    struct message unsaved; /* why the last save failed; or empty */
    int64_t clock_saved_ms;
    int64_t save_due_ms; /* when to try again, or to move a pending save into the library */
};

/* Refuses a game whose computer would be another program, unless the host allows those. */
MUST_CHECK dmk_status game_check_players(const struct host *host, const struct played_game *game,
                                         struct fault *fault);

/* Takes the game over, and leaves `game` zeroed. Nothing happens before the first tick. */
void game_session_start(struct game_session *session, struct host *host,
                        const struct game_options *options, struct played_game *game);

/* Ends the thinking, and saves the clocks as they stand. The session can still be read. */
void game_session_stop(struct game_session *session);

/* It saves nothing. A zeroed session is allowed. */
void game_session_free(struct game_session *session);

/* Lets flags fall and the computer act. It gives the time by which to call it again, or NEVER. */
int64_t game_session_tick(struct game_session *session);

/* Fails as the action would, whatever its move, level or name. */
MUST_CHECK dmk_status game_session_check(const struct game_session *session, enum role role,
                                         enum action_kind kind, struct fault *fault);

/* A refusal changes nothing. Tick afterwards, for the computer to answer. */
MUST_CHECK dmk_status game_session_act(struct game_session *session, enum role role,
                                       struct action action, struct fault *fault);

/* Takes up what another program has played since, if this copy has nothing unsaved. */
MUST_CHECK dmk_status game_session_refresh(struct game_session *session, struct fault *fault);

/* Makes the spectators' key, unless there is one. */
MUST_CHECK dmk_status game_session_admit_spectators(struct game_session *session,
                                                    struct fault *fault);

/* Someone has come, and keeps watching or goes. Once the last watcher has gone, the computer stops
 * thinking until someone comes again. Tick afterwards. */
void game_session_arrive(struct game_session *session, enum role role);
void game_session_watch(struct game_session *session, enum role role);
void game_session_unwatch(struct game_session *session, enum role role);

/* Stops the clock until each hold is released. */
void game_session_hold_clock(struct game_session *session);
void game_session_release_clock(struct game_session *session);

/* Who is who */

bool game_session_seats(const struct game_session *session, enum role role, int seat);

/* The seat that a role speaks for now, or NO_SEAT. With both, it is the one to act. */
int game_session_seat(const struct game_session *session, enum role role);

bool game_session_is_guests(const struct game_session *session, int seat);
bool game_session_has_guest(const struct game_session *session);
bool game_session_shares_screen(const struct game_session *session);

/* What there is to know */

struct offer game_session_offer(const struct game_session *session);

/* Whether the computer has yet to start, to move or to answer an offer. */
bool game_session_is_busy(const struct game_session *session);

struct notice {
    const char *code; /* "unsaved", "claim", "declined" or "swapped"; NULL if there is none */
    struct message text;
};

/* What this role should be told, that the board does not show. */
struct notice game_session_notice(const struct game_session *session, enum role role);

/* The same without "unsaved", which hides the others: for a front end that shows that apart. */
struct notice game_session_play_notice(const struct game_session *session, enum role role);

static inline const struct game *game_session_rules(const struct game_session *session)
{
    return record_game(&session->game.live.record);
}

static inline bool game_session_is_unsaved(const struct game_session *session)
{
    return !message_is_empty(&session->unsaved);
}
