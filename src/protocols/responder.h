/* Damoku as an engine for another program: what UCI, Hub, DXP and Gomocup share.
 *
 * The caller's thread reads orders, and a second thread thinks. While it does, it owns all of the
 * responder but `out`, so most orders wait in a queue until it has answered. Input is still read,
 * and no order that waits can hold up a stop. */
#pragma once

#include <pthread.h>
#include <stdio.h>

#include "protocols/io/line_reader.h"
#include "protocols/knobs.h"
#include "record/record.h"
#include "search/engine.h"

struct responder;

/* What becomes of an order that arrives during a search. */
enum timing {
    IN_TURN,       /* it waits */
    SUPERSEDES,    /* it waits, and ends a search that would not end by itself */
    AT_ONCE,       /* it is obeyed */
    ENDS_PONDERING /* it is obeyed if the search ponders, and otherwise waits */
};

struct order {
    const char *word;
    /* It adds any reply to `out`. A failure becomes a complaint. NULL does nothing. */
    dmk_status (*obey)(struct responder *responder, struct span rest, struct fault *fault);
    enum timing timing;
};

enum order_naming {
    BY_FIRST_WORD,
    BY_FIRST_KNOWN_WORD,
    BY_FIRST_LETTER /* which stays part of `rest` */
};

struct engine_protocol {
    const struct order *orders; /* the last has no word, and gets any other line whole */
    enum order_naming naming;
    enum line_end line_end;
    bool hangs_up;    /* the end of the input means that nobody listens any more */
    bool makes_table; /* itself, once it may know how much memory it is allowed */

    size_t state_size; /* of `own`, which starts zeroed */
    dmk_status (*open)(struct responder *responder, struct fault *fault);
    void (*close)(struct responder *responder); /* may be NULL */

    void (*write_complaint)(struct span cause, struct buffer *out);
    const char *no_move; /* follows the complaint about a search, or NULL */
    void (*write_report)(const struct position *position, const struct report *report,
                         struct buffer *out); /* may be NULL */
};

extern const struct engine_protocol uci_engine;
extern const struct engine_protocol hub_engine;
extern const struct engine_protocol dxp_engine;
extern const struct engine_protocol gomocup_engine;

/* Runs on the second thread, and writes the answer. */
typedef dmk_status thought(struct responder *responder, struct buffer *answer, struct fault *fault);

struct thinking {
    bool is_running; /* the thread has yet to be joined */
    bool is_infinite;
    pthread_t thread;
    thought *think;
    struct search_signals signals;
    atomic_bool has_answer;
    atomic_bool is_abandoned;
    int64_t quiet_ms; /* before this, it reports no iteration */
    uint64_t reported_nodes;
    struct buffer text;
};

/* The lines that wait, each ended as the protocol ends them. */
struct backlog {
    struct buffer lines;
    size_t start;
    int superseding; /* how many of them do */
};

struct responder {
    const struct engine_protocol *protocol;
    void *own;
    FILE *output;
    struct buffer out;
    bool has_quit;

    struct engine *engine;
    struct knobs knobs;
    uint64_t seed;
    struct record record;
    bool has_position; /* false after a bad one, lest an old one be searched in its place */

    struct thinking thinking;
    struct backlog backlog;
    struct line_reader reader;
    bool is_in_long_line;
};

/* responder.c */

struct responder_setup {
    const struct engine_protocol *protocol;
    struct knobs knobs;
    uint64_t seed;
};

/* Converses until it is told to quit, or until the input has ended and all of it is answered. */
MUST_CHECK dmk_status responder_run(const struct responder_setup *setup, int input, FILE *output,
                                    struct fault *fault);

/* Cuts short the search and all that wait. An abandoned one gives no answer. */
void responder_stop(struct responder *responder);
void responder_abandon(struct responder *responder);

/* Orders that several protocols have. */
dmk_status obey_stop(struct responder *responder, struct span rest, struct fault *fault);
dmk_status obey_quit(struct responder *responder, struct span rest, struct fault *fault);
dmk_status obey_ponder_hit(struct responder *responder, struct span rest, struct fault *fault);
dmk_status obey_clear_hash(struct responder *responder, struct span rest, struct fault *fault);

/* responder_search.c */

/* Writes and empties the text. Either thread may call it. */
void responder_send(struct responder *responder, struct buffer *text);
void responder_complain(const struct responder *responder, const struct message *cause,
                        struct buffer *out);

/* Forgets earlier searches, and lets a weak level make other mistakes than last time. */
void responder_new_game(struct responder *responder);
MUST_CHECK dmk_status responder_set_start(struct responder *responder,
                                          const struct settings *settings, struct fault *fault);

enum thinking_mode { THINK_TO_THE_LIMITS, THINK_UNTIL_STOPPED, THINK_ON_THEIR_TIME };

/* Starts the second thread. */
void responder_think(struct responder *responder, thought *think, enum thinking_mode mode);

/* For a thought: searches the record's position, and reports as it goes. The request needs only its
 * limits, and may have `lines` and `only`. */
MUST_CHECK dmk_status responder_search(struct responder *responder, struct search_request request,
                                       struct report *report, struct fault *fault);

/* The reply that the report expects to its best move, with the position for it; or NO_MOVE. */
struct move responder_expected_reply(const struct responder *responder, const struct report *report,
                                     struct position *position);
