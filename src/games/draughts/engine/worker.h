/* One thread's search: its memory, and what the main search and quiescence both do at a node.
 *
 * The calls of each node take no struct by value: WebAssembly copies one through memory, and the
 * copy stalls on the stores that have just filled it. */
#pragma once

#include "base/pause.h"
#include "draughts/engine/evaluation.h"
#include "draughts/engine/ordering.h"
#include "draughts/moves/generator.h"
#include "search/searcher.h"

enum { JUMPS_PER_NODE = 16 };

/* One ply of the line that is being searched. */
struct frame {
    struct draughts_board board;
    uint64_t key;
    uint16_t previous; /* the move that led here, in short form */
    uint16_t killer;
};

struct draughts_worker {
    struct draughts_evaluator evaluator;
    const struct draughts_variant *variant;
    struct search_thread *thread;
    struct history history;
    int root_depth;
    struct move_list stack; /* the moves of every node on the line; it may move as it grows */
    struct frame frames[MAX_PLY + 1];
    struct draughts_ordering ordering;
    struct line lines[MAX_PLY + 1]; /* the best from each ply on */
};

struct window {
    int alpha;
    int beta;
};

static inline struct window window_above(int alpha)
{
    return (struct window){alpha, alpha + 1};
}

/* worker.c */

/* Plays a move from the frame at `ply` into the next. */
void draughts_descend(struct draughts_worker *worker, int ply, const struct move *move);

/* The same for a frame that will not look in the table. It gets a key only if it could repeat. */
void draughts_descend_without_table(struct draughts_worker *worker, int ply,
                                    const struct move *move);

/* Counts a node. Returns its score if that needs no search, as when it is drawn, or SCORE_NONE. */
int draughts_enter(struct draughts_worker *worker, int ply);

/* The evaluation, which fades as a draw by rule comes near. */
int draughts_static_score(struct draughts_worker *worker, int ply);

/* Makes the line at `ply` this move and then the line of the next ply. */
void draughts_extend_line(struct draughts_worker *worker, int ply, struct move move);

/* The score of a side that has no move. */
static inline int worker_final_score(const struct draughts_worker *worker, int ply)
{
    return worker->variant->goal == GOAL_NO_MOVE ? score_win_at(ply) : score_loss_at(ply);
}

/* Adds the moves at `ply` to the stack. Returns false if memory runs out. */
static inline bool worker_add_moves(struct draughts_worker *worker, int ply, square_set capturers)
{
    const struct draughts_variant *variant = worker->variant;
    const struct draughts_board *board = &worker->frames[ply].board;
    if (capturers != 0) {
        const struct capture_summary captures = MAY_PAUSE(variant->generator->add_captures(
            variant, board, capturers, false, worker->thread, &worker->stack));
        /* An absurdly long search for captures counts as the nodes that it is worth, so that limits
         * still hold. */
        worker->thread->nodes += (uint64_t)(captures.jumps / JUMPS_PER_NODE);
    } else {
        variant->generator->add_steps(variant, board, &worker->stack);
    }
    if (UNLIKELY(worker->stack.failed)) {
        search_fail_for_memory(worker->thread);
    }
    return !worker->stack.failed;
}

static inline bool worker_overlooks(const struct draughts_worker *worker, struct move move, int ply)
{
    return search_overlooks(worker->thread, move.code ^ move.extra << MOVE_HIGH_SHIFT, ply);
}

/* search.c and quiescence.c. Both score the frame at `ply` for its side to move, failing soft. */

int draughts_search(struct draughts_worker *worker, int ply, int depth, int alpha, int beta);

/* `may_probe` allows one plain move besides crownings, to meet a threat or to start a shot. */
int draughts_quiesce(struct draughts_worker *worker, int ply, bool may_probe, int alpha, int beta);
