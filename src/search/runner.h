/* Inside a search: the state that its threads share, and what each one owns.
 *
 * All threads search the same root and share only the hash table, through which the helpers feed
 * the leader. The leader runs on the caller's thread, keeps the time and reports. */
#pragma once

#include "base/thread.h"
#include "search/budget.h"
#include "search/root.h"

struct search {
    const struct search_request *request;
    struct budget budget;
    struct handicap handicap; /* zeroed at full strength */
    struct table *table;
    const struct network *network;
    const struct oracle *oracle;        /* to ask below the root, or NULL */
    const struct oracle *root_oracle;   /* to ask about each root move, or NULL */
    const struct move_list *candidates; /* the root moves to choose from */
    bool misses_moves;       /* a weak level has left some out, so it cannot prove a loss */
    enum known_result known; /* of the best of them */
    int64_t started_ms;
    int64_t clock_started_ms; /* later than that, after pondering */
    atomic_bool halted;
    _Atomic uint64_t nodes;

    struct report report;
    struct scored_line *lines; /* the report's, with room for MAX_LINES */
};

struct runner {
    /* First, so that `search_poll` finds its runner; and aligned, so that no cache line is written
     * by two threads. */
    alignas(64) struct search_thread thread;
    struct search *search;
    int index; /* 0 for the leader */
    thread_id handle;
    struct root root;
    struct root side_root; /* for other positions than the root: probes, and the ends of mates */

    uint64_t nodes_shared;
    uint64_t extra_nodes_end;   /* up to this node, a halt does not stop it */
    uint64_t overdue_nodes_end; /* once it is overdue, extra nodes stop here */
    uint64_t side_search_nodes_end;
    int64_t side_search_deadline_ms;
};

void runner_join(struct runner *runner, struct search *search);

/* The nodes of all threads, with this one's up to date. */
uint64_t runner_count_nodes(struct runner *runner);

/* Lets it search `nodes` more whatever its limits, so that there is always a sensible move. Once
 * the time is up or a stop is asked for, all such calls together allow FIRST_ITERATION_NODES at
 * most.
 */
void runner_allow_extra_nodes(struct runner *runner, uint64_t nodes);

/* Bounds a search of `side_root`, and lifts that bound again. */
void runner_begin_side_search(struct runner *runner, uint64_t nodes, int64_t deadline_ms);
void runner_end_side_search(struct runner *runner);

bool search_is_pondering(struct search *search);
bool search_is_told_to_stop(const struct search *search);

/* Iterative deepening of the opened root, by the leader and by a helper. */
void deepen_as_leader(struct runner *runner);
void *deepen_as_helper(void *runner);

/* Searches on from the end of a mate's line until it reaches the end of the game. If it cannot, the
 * score becomes a plain winning one. Returns true if it took the worker away from the root. */
bool complete_mate(struct runner *runner, struct scored_line *mate);

enum { FIRST_ITERATION_NODES = 20000 };
