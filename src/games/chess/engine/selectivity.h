/* Pruning and reductions: which moves the search skips, and which it searches less deeply. Scores
 * are in hundredths of a pawn. Part of the kernel. */
#pragma once

#include "chess/engine/frames.h"
#include "chess/engine/picker.h"

/* One node of the main search. */
struct node {
    struct chess_worker *worker;
    struct frame *frame;
    int depth;
    int alpha;
    int beta;
    bool is_pv;
    bool expects_cut;    /* its parent expects it to fail high */
    chess_move excluded; /* the move that a singular search must do without */

    struct table_entry entry; /* its move is legal */
    int estimate;
    bool improving; /* the evaluation is higher than at this side's last turn */

    int moves_seen;
    int best;
    chess_move best_move;
};

enum {
    SWING_PER_PLY = 80, /* how far one more ply of quiet play is thought to move a score */
    SHALLOW_DEPTH = 8,  /* deeper than this, no margin is trusted */
    PLY_FRACTIONS = 256
};

/* Reverse futility: so far above beta that the plies left will not bring it down. */
static ALWAYS_INLINE bool is_safely_ahead(const struct node *node)
{
    return node->depth <= SHALLOW_DEPTH &&
           node->estimate - SWING_PER_PLY * (node->depth - node->improving) >= node->beta;
}

/* With pawns alone, having to move is too often the trouble. */
static ALWAYS_INLINE bool may_try_null_move(const struct node *node)
{
    const struct frame *frame = node->frame;
    return node->depth >= 3 && node->estimate >= node->beta && frame->evaluation >= node->beta &&
           frame->arrival != NO_CHESS_MOVE && frame->ply >= node->worker->first_null_ply &&
           !has_only_pawns(&frame->board);
}

static ALWAYS_INLINE int null_move_depth(const struct node *node)
{
    const int lead = min_int((node->estimate - node->beta) / (2 * SWING_PER_PLY), 2);
    return node->depth * 2 / 3 - 3 - lead;
}

/* The binary logarithm of a positive number in sixteenths, straight between powers of two. */
static ALWAYS_INLINE int sixteenths_of_log(int number)
{
    const int whole = bits_highest((uint64_t)number);
    return 16 * (whole - 1) + (16 * number >> whole);
}

/* In PLY_FRACTIONS. Each doubling of the depth or of the move's number adds about as much doubt. */
static ALWAYS_INLINE int base_reduction(int depth, int move_number)
{
    return PLY_FRACTIONS / 2 + sixteenths_of_log(depth) * sixteenths_of_log(move_number) / 5;
}

/* How many plies less a late move gets at first. It has been played, and leads to `child`. */
static ALWAYS_INLINE int late_move_reduction(const struct node *node, const struct frame *child,
                                             bool noisy, int history)
{
    const int doubts = node->expects_cut + !node->improving + !node->entry.was_pv;
    const int hopes =
        node->is_pv + is_checked(child) + noisy + (child->arrival == node->frame->killer);
    const int fractions = base_reduction(node->depth, node->moves_seen) +
                          (2 * doubts - 3 * hopes) * PLY_FRACTIONS / 4 -
                          history * PLY_FRACTIONS / (HISTORY_LIMIT * 3 / 4);
    return fractions / PLY_FRACTIONS;
}

/* Whether to leave a move out. It may also tell the picker to leave out the other quiet moves. */
static ALWAYS_INLINE bool is_hopeless(const struct node *node, struct picker *picker,
                                      chess_move move, bool noisy, int history)
{
    const struct frame *frame = node->frame;
    const struct chess_board *board = &frame->board;
    if (node->best <= -SCORE_DECISIVE || has_only_pawns(board)) {
        return false;
    }
    const int quota = 4 + node->depth * node->depth;
    if (node->moves_seen >= (node->improving ? quota : quota / 2 + 1)) {
        picker->skips_quiet = true;
    }
    if (noisy) {
        return picker->stage == BAD_NOISY && node->depth <= SHALLOW_DEPTH &&
               !exchange_gains(board, move, -exchange_value[PAWN] * node->depth);
    }

    const int depth =
        max_int(node->depth - base_reduction(node->depth, node->moves_seen) / PLY_FRACTIONS, 0);
    if (depth > SHALLOW_DEPTH) {
        return false;
    }
    if (!is_checked(frame) && !checks_directly(board, move)) {
        const bool futile =
            frame->evaluation + SWING_PER_PLY * (depth + 1) + history / 128 <= node->alpha;
        if (futile || history < -HISTORY_LIMIT / 2 * node->depth) {
            return true;
        }
    }
    return !exchange_gains(board, move, -exchange_value[PAWN] / 4 * depth * depth);
}

/* Whether the stored move has done well enough, deep enough, that it may be the only good one. */
static ALWAYS_INLINE bool may_be_singular(const struct node *node)
{
    const struct table_entry *entry = &node->entry;
    return node->depth >= 6 && entry->move != NO_CHESS_MOVE && entry->depth >= node->depth - 3 &&
           (entry->bound & BOUND_LOWER) != 0 && !score_is_decisive(entry->score) &&
           node->frame->ply < 2 * node->worker->root_depth;
}
