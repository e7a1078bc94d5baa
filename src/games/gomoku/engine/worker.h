/* One thread's memory, and the searches that use it. */
#pragma once

#include "gomoku/engine/picker.h"
#include "search/searcher.h"

/* Depth is counted in parts of a ply, since a move with few alternatives deserves to cost less. */
enum { PLY = 2 };

struct frame {
    int point; /* the move being searched from here */
    int evaluation;
    int line_length;
    uint16_t line[MAX_PLY]; /* the best found from here */
    struct undo undo;
    struct points listed;
    struct picker picker;
};

/* A worker only ever has one network, so its tables are made again only for another rule. */
struct trained_tables {
    bool are_made;
    enum gomoku_rule rule;
    struct gomoku_weights weights;
};

struct worker {
    struct search_thread *thread;
    struct board board;
    struct trained_tables trained;
    struct move_history history;
    uint32_t near_root[STRIDE];
    bool root_follows_pass;
    struct frame frames[MAX_PLY];
};

/* Alpha-beta from a `ply` of at least 1. A mate score that it returns is proved. */
int gomoku_search(struct worker *worker, int ply, int depth, int alpha, int beta);

/* How much less deeply to look at a quiet move that comes `rank`th, from 0. */
int gomoku_reduction(int depth, int rank);

/* The score of a win that the side to move can force with nothing but fours, or 0 if it finds
 * none. The waiting side has no four. */
int gomoku_win_by_fours(struct worker *worker, int ply);

/* The score of a quick win, with its first move as the line, or 0 if the level sees none. */
int gomoku_take_quick_win(struct worker *worker, int ply);

static inline void worker_play(struct worker *worker, int ply, int point)
{
    worker->frames[ply].point = point;
    worker->frames[ply + 1].line_length = 0;
    gomoku_board_play(&worker->board, point, &worker->frames[ply].undo);
}

static inline void worker_undo(struct worker *worker, int ply)
{
    gomoku_board_undo(&worker->board, worker->frames[ply].point, &worker->frames[ply].undo);
}

/* Makes the move just searched, and what followed it, the best line from this ply. */
static inline void worker_keep_line(struct worker *worker, int ply)
{
    struct frame *frame = &worker->frames[ply];
    const struct frame *next = frame + 1;
    frame->line[0] = (uint16_t)frame->point;
    memcpy(frame->line + 1, next->line, (size_t)next->line_length * sizeof next->line[0]);
    frame->line_length = next->line_length + 1;
}

static inline bool worker_overlooks(const struct worker *worker, int ply, int point)
{
    return search_overlooks(worker->thread, (uint64_t)point << 1 | worker->board.stones.turn, ply);
}
