/* The engine: one object that searches any game. One search runs on it at a time. */
#pragma once

#include <stdatomic.h>

#include "core/position.h"
#include "search/level.h"
#include "search/oracle.h"
#include "search/score.h"

enum { MAX_THREADS = 256, MAX_LINES = 64, DEFAULT_HASH_MB = 16, MAX_HASH_MB = 65536 };

/* Zero means "no such limit". Levels 1 to 11 always keep to their own nodes and depth as well.
 * With no limit at all, full strength uses DEFAULT_NODES. */
struct limits {
    int depth;
    int mate;            /* stop at a win in this many moves */
    uint64_t nodes;      /* stop at once */
    uint64_t soft_nodes; /* start no further iteration */
    int64_t move_time_ms;
    int64_t time_left_ms; /* on the clock of the side to move */
    int64_t increment_ms;
    int moves_to_go;
    int64_t overhead_ms; /* lost on each move between the engine and the clock */
    bool hurry;    /* only the move matters, so a forced one comes at once; implied by a clock */
    bool infinite; /* return only when stopped */
};

enum { DEFAULT_NODES = 2000000 };

struct scored_line {
    int score;
    struct line line; /* under a mate score, it reaches the end of the game */
};

struct report {
    int depth;
    int deepest_ply;
    uint64_t nodes;
    int64_t elapsed_ms;
    int table_usage; /* in thousandths */
    int line_count;  /* at least 1 */
    const struct scored_line *lines;
    struct message advice; /* why, where a move is not found by search; or empty */
};

/* How other threads steer a search. It is the caller's, so a stop that comes before the search has
 * begun is not lost. Zero it for each search. */
struct search_signals {
    atomic_bool stop;
    atomic_bool pondering; /* while set, the clock has not started and the search does not end */

    /* May be NULL. Called on the searching thread every few hundred nodes, for a caller that has no
     * other thread from which to set `stop`. */
    void (*on_poll)(int64_t now_ms, void *context);
    void *context;
};

struct search_request {
    const struct position *position;
    struct history history;
    struct limits limits;
    int level; /* 1 to 12; 0 is full strength too */
    int lines; /* how many of the best moves to score; 0 is 1 */
    uint64_t seed;
    const struct move_list *only;   /* the root moves to choose from, or NULL for all */
    struct search_signals *signals; /* may be NULL */

    /* May be NULL. Called on the searching thread after each iteration. */
    void (*on_report)(const struct report *report, void *context);
    void *context;
};

struct engine;

/* It has one thread and DEFAULT_HASH_MB, taken at its first search. */
MUST_CHECK dmk_status engine_create(struct engine **engine, struct fault *fault);
void engine_destroy(struct engine *engine);

MUST_CHECK dmk_status engine_set_threads(struct engine *engine, int count, struct fault *fault);
MUST_CHECK dmk_status engine_set_hash(struct engine *engine, int megabytes, struct fault *fault);

/* Replaces the built-in weights with a file's, or with "none" for the untrained evaluation. An
 * empty path brings them back. */
MUST_CHECK dmk_status engine_set_weights(struct engine *engine, const char *path,
                                         struct fault *fault);

/* The oracle stays the caller's, and NULL takes it away. Only full strength asks it. */
void engine_set_oracle(struct engine *engine, const struct oracle *oracle);

/* Forgets earlier searches. After it, a search on one thread that is limited by nodes or depth
 * gives the same result on every machine. */
void engine_forget(struct engine *engine);

/* Searches until a limit or a stop, and always finds a legal move: DMK_GAME_OVER means that there
 * is none. The report's lines belong to the engine, and last until its next call. */
MUST_CHECK dmk_status engine_search(struct engine *engine, const struct search_request *request,
                                    struct report *report, struct fault *fault);

static inline struct move report_best_move(const struct report *report)
{
    return report->lines[0].line.moves[0];
}
