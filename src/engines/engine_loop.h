/* Damoku as an engine for another program: what UCI, Hub, DXP and Gomocup share.
 *
 * The caller's thread reads commands, and a second thread thinks. While it does, it owns all of the
 * struct but `out`, so most commands wait in a queue until it has answered. Input is still read,
 * and no command that waits can hold up a stop. */
#pragma once

#include <stdio.h>

#include "base/thread.h"
#include "engines/engine_options.h"
#include "engines/line_reader.h"
#include "record/record.h"
#include "search/engine.h"

struct engine_loop;

/* What becomes of a command that arrives during a search. */
enum timing {
    IN_TURN,       /* it waits */
    SUPERSEDES,    /* it waits, and ends a search that would not end by itself */
    AT_ONCE,       /* it is handled */
    ENDS_PONDERING /* it is handled if the search ponders, and otherwise waits */
};

struct protocol_command {
    const char *word;
    /* It adds any reply to `out`. A failure becomes an error message. NULL does nothing. */
    dmk_status (*handle)(struct engine_loop *loop, struct span rest, struct fault *fault);
    enum timing timing;
};

enum command_naming {
    BY_FIRST_WORD,
    BY_FIRST_KNOWN_WORD,
    BY_FIRST_LETTER /* which stays part of `rest` */
};

struct engine_protocol {
    const struct protocol_command
        *commands; /* the last has no word, and gets any other line whole */
    enum command_naming naming;
    enum line_end line_end;
    bool hangs_up;    /* the end of the input means that nobody listens any more */
    bool makes_table; /* itself, once it may know how much memory it is allowed */

    size_t state_size; /* of `own`, which starts zeroed */
    dmk_status (*open)(struct engine_loop *loop, struct fault *fault);
    void (*close)(struct engine_loop *loop); /* may be NULL */

    void (*write_error)(struct span cause, struct buffer *out);
    const char *no_move; /* follows the error message about a search, or NULL */
    void (*write_report)(const struct position *position, const struct report *report,
                         struct buffer *out); /* may be NULL */
};

extern const struct engine_protocol uci_engine;
extern const struct engine_protocol hub_engine;
extern const struct engine_protocol dxp_engine;
extern const struct engine_protocol gomocup_engine;

/* Runs on the second thread, and writes the answer. */
typedef dmk_status think_function(struct engine_loop *loop, struct buffer *answer,
                                  struct fault *fault);

struct thinking {
    bool is_running; /* the thread has yet to be joined */
    bool is_infinite;
    thread_id thread;
    think_function *think;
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

struct engine_loop {
    const struct engine_protocol *protocol;
    void *own;
    FILE *output;
    struct buffer out;
    bool has_quit;

    struct engine *engine;
    struct engine_options engine_options;
    uint64_t seed;
    struct record record;
    bool has_position; /* false after a bad one, lest an old one be searched in its place */

    struct thinking thinking;
    struct backlog backlog;
    struct line_reader reader;
    bool is_in_long_line;
};

/* engine_loop.c */

struct engine_loop_setup {
    const struct engine_protocol *protocol;
    struct engine_options engine_options;
    uint64_t seed;
};

/* Converses until it is told to quit, or until the input has ended and all of it is answered. */
MUST_CHECK dmk_status engine_loop_run(const struct engine_loop_setup *setup, int input,
                                      FILE *output, struct fault *fault);

/* Ends the running search without an answer, and cuts short those that wait. */
void engine_loop_abandon(struct engine_loop *loop);

/* Commands that several protocols have. */
dmk_status handle_stop(struct engine_loop *loop, struct span rest, struct fault *fault);
dmk_status handle_quit(struct engine_loop *loop, struct span rest, struct fault *fault);
dmk_status handle_ponder_hit(struct engine_loop *loop, struct span rest, struct fault *fault);
dmk_status handle_clear_hash(struct engine_loop *loop, struct span rest, struct fault *fault);

/* engine_loop_search.c */

/* Writes and empties the text. Either thread may call it. */
void engine_loop_send(struct engine_loop *loop, struct buffer *text);
void engine_loop_write_error(const struct engine_loop *loop, const struct message *cause,
                             struct buffer *out);

/* Forgets earlier searches, and lets a weak level make other mistakes than last time. */
void engine_loop_new_game(struct engine_loop *loop);
MUST_CHECK dmk_status engine_loop_set_start(struct engine_loop *loop,
                                            const struct settings *settings, struct fault *fault);

enum thinking_mode { THINK_TO_THE_LIMITS, THINK_UNTIL_STOPPED, THINK_ON_THEIR_TIME };

/* Starts the second thread. */
void engine_loop_think(struct engine_loop *loop, think_function *think, enum thinking_mode mode);

/* For a think_function: searches the record's position, and reports as it goes. The request needs
 * only its limits, and may have `lines` and `only`. */
MUST_CHECK dmk_status engine_loop_search(struct engine_loop *loop, struct search_request request,
                                         struct report *report, struct fault *fault);

/* The reply that the report expects to its best move, with the position for it; or NO_MOVE. */
struct move engine_loop_expected_reply(const struct engine_loop *loop, const struct report *report,
                                       struct position *position);
