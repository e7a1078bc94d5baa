/* What a family of games gives the shared search, and gets from it.
 *
 * The shared layer owns the root: deepening, aspiration, several lines, time, threads, levels and
 * reports. The family owns everything below a root move. */
#pragma once

#include "base/random.h"
#include "core/position.h"
#include "nn/features.h"
#include "search/level.h"
#include "search/oracle.h"
#include "search/table.h"

struct verdict;

/* One thread's share of a search. */
struct search_thread {
    struct table *table;
    const struct network *network; /* fits the learner; NULL asks for the untrained evaluation */
    const struct oracle *oracle;   /* for this family; or NULL */
    uint64_t nodes;
    uint64_t next_poll;
    bool stopped; /* once set, unwind: scores mean nothing and must not be stored */
    bool out_of_memory;
    int deepest_ply;
    int oversight; /* the handicap's; 0 at full strength */
    uint64_t seed;
};

void search_poll(struct search_thread *thread);

/* Counts a node. Returns true if the search must unwind. */
static inline bool search_enter_node(struct search_thread *thread)
{
    if (!thread->stopped && UNLIKELY(++thread->nodes >= thread->next_poll)) {
        search_poll(thread);
    }
    return thread->stopped;
}

/* For long work within one node: stops the thread, and returns true, if the time is up or a stop
 * was asked for. It ignores limits on nodes, so that a search under those alone still repeats. */
bool search_is_interrupted(struct search_thread *thread);

static inline void search_fail_for_memory(struct search_thread *thread)
{
    thread->out_of_memory = true;
    thread->stopped = true;
}

/* Whether a weak level fails to see the move `move_code` at this ply, in quiescence too. The same
 * move is missed throughout a search, as a person misses an idea, and more often the deeper it
 * lies. A missed move must never prove a loss. */
static inline bool search_overlooks(const struct search_thread *thread, uint64_t move_code, int ply)
{
    if (LIKELY(thread->oversight == 0)) {
        return false;
    }
    const int chance = thread->oversight * min_int(ply + 1, 4) / 2;
    return (int)(scramble(thread->seed ^ move_code) % 1000) < chance;
}

/* Whether a node looks lost although a move that was overlooked may save it. The caller scores it
 * as it stands instead, or a weak level would announce wins that are none. */
static inline bool search_has_guessed_loss(bool has_overlooked, int best)
{
    return has_overlooked && best <= -SCORE_DECISIVE;
}

/* One move at the root, to be searched in a window. */
struct root_task {
    struct move move;
    int rank;  /* 0 for the move expected to be best; a late one may be reduced */
    int depth; /* from 1, this move included */
    int alpha;
    int beta;
};

struct searcher {
    /* A worker is one thread's memory: stacks, histories, accumulators. NULL if out of memory. */
    void *(*create)(const struct game *game);
    void (*destroy)(void *worker);

    /* Forgets earlier searches, so that the next is the same as a new worker's first. */
    void (*forget)(void *worker);

    /* Takes up a root that has legal moves, which `moves` holds. It orders them, and may drop
     * those not worth a search, but leaves at least one. `history` lasts until the search ends. */
    void (*prepare)(void *worker, struct search_thread *thread, const struct position *root,
                    struct history history, struct move_list *moves);

    /* Returns the move's score for the side at the root, failing soft. When it lies inside the
     * window, `line` gets the move and what follows it. The line of a mate may stop short. */
    int (*search_move)(void *worker, const struct root_task *task, struct line *line);

    /* Optional. Settles a position that alpha-beta cannot, such as a swap or a minefield, with the
     * help of `search_probe`, and returns true. If it always does, the rest may be NULL. */
    bool (*decide)(struct search_thread *thread, const struct position *root,
                   struct verdict *verdict);

    const struct learner *learner;    /* NULL if it uses no network */
    const struct handicap *handicaps; /* for levels 1 to 11, or NULL for the defaults */
    int aspiration;                   /* the first half-width of the root's window; 0 for none */
    bool exhaustive; /* it never prunes on a guess, so a search that ends short has solved it */
    uint64_t bench_nodes;  /* for each position of `damoku bench` */
    uint64_t review_nodes; /* for each position of a review: about 40 ms */
};

struct verdict {
    struct move move;
    int score;             /* for the seat that acts */
    struct message advice; /* why, if there is more to say than the move */
};

/* For `decide`: searches another position, one that `decide` would leave to alpha-beta, on a
 * `share`th of what the whole search may spend. The score is for its side to move. Even when the
 * search has been stopped, a position with legal moves gets one. */
struct verdict search_probe(struct search_thread *thread, const struct position *position,
                            int share);
