/* A game in memory, with those who play and watch it.
 *
 * Once the lobby holds a room, every function here but `room_free` needs the room's lock. Locks
 * are taken in the order lobby, room, scribe, and none is held while writing to a client. */
#pragma once

#include "base/language.h"
#include "players/thinker.h"
#include "record/change.h"
#include "server/bell.h"
#include "server/quota.h"
#include "server/scribe.h"
#include "store/played/guests.h"
#include "store/played/sitting.h"

/* What all rooms share. */
struct house {
    const char *library; /* a path, or NULL for the user's own */
    struct scribe scribe;
    struct bell steward; /* wakes the thread that calls `room_settle` when it is due */
    struct quota thinking;
    _Atomic int64_t revision;
    int pace_ms;
};

/* What someone is to a game. A guest's is the index of its key: a seat, or the spectators'. */
enum pass { PASS_SPECTATOR = SPECTATORS_KEY, PASS_HOST = GUEST_KEYS };

struct watcher {
    enum pass pass;
    struct bell *bell; /* rung at every change */
    struct watcher *next;
};

enum offer_kind { OFFER_NONE, OFFER_DRAW, OFFER_UNDO, OFFER_REMATCH };

struct offer {
    enum offer_kind kind;
    int seat;
};

/* The slow parts of the state's JSON, kept from one reader to the next. */
struct state_cache {
    const struct language *language;
    struct buffer board; /* empty once it is out of date */
    struct buffer moves;
    int plies; /* in `moves` */
};

/* How far the library is behind the room. */
struct saving {
    struct errand errand;
    bool is_queued;       /* the errand is yet to begin */
    int64_t ticket;       /* the last errand's */
    bool has_gap;         /* a change is in neither the library nor the journal */
    int64_t gap_ticket;   /* of the errand that saves the last such change */
    struct message fault; /* empty unless the last save failed */
    int64_t retry_ms;
};

struct room {
    struct house *house;
    _Atomic int64_t id; /* the sitting's, for the lobby to read; 0 once the game is deleted */
    pthread_mutex_t lock;

    struct live_game live;
    struct sitting sitting;
    struct guest_keys keys;
    struct saving saving;
    int64_t revision;
    struct offer request;     /* to undo or for a rematch; `live` knows of a draw's */
    enum offer_kind declined; /* by the last change */
    int64_t rematch_id;       /* or 0 */
    struct guest_keys rematch_keys;

    struct watcher *watchers;
    bool is_asleep; /* nobody has come since the last watcher left */
    struct thinker computer;
    int64_t reply_due_ms;
    struct state_cache cache;
};

/* An empty room that is asleep, for `room_load`, or to fill and `room_save_new`. */
MUST_CHECK dmk_status room_create(struct room **room, struct house *house, struct fault *fault);

/* The scribe must have done with it. */
void room_free(struct room *room);

/* Every change to the game passes through here, to be saved and told. */
MUST_CHECK dmk_status room_change(struct room *room, struct change change, struct fault *fault);

/* Empties the cache. */
void room_forget_words(struct room *room);

/* Tells the watchers that something is different. */
void room_announce(struct room *room);

/* Lets flags fall and the computer act, and starts or stops the clock. It gives the time by which
 * to call it again, or NEVER if the room will stay as it is until someone comes. */
int64_t room_settle(struct room *room);

void room_add_watcher(struct room *room, struct watcher *watcher);
void room_remove_watcher(struct room *room, struct watcher *watcher);
int room_count_watchers(const struct room *room, enum pass pass);

struct offer room_offer(const struct room *room);

/* Whether the holder of this pass moves for the seat. */
bool room_seats(const struct room *room, enum pass pass, int seat);

/* The seat that a pass speaks for now, or NO_SEAT. With both, it is the one to act. */
int room_seat_of(const struct room *room, enum pass pass);

bool room_has_guest(const struct room *room);

struct stamp {
    char text[32];
};

struct stamp room_stamp(const struct room *room);

static inline const struct game *room_game(const struct room *room)
{
    return record_game(&room->live.record);
}
