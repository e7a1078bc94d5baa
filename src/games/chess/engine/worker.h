/* One search thread's memory. */
#pragma once

#include "chess/engine/evaluator.h"
#include "chess/kernel.h"
#include "chess/rules.h"
#include "search/searcher.h"

enum {
    PIECE_SQUARES = 2 * KING * SQUARES, /* a colour, a piece and the square that it goes to */
    CORRECTION_BITS = 14,
    CORRECTION_KINDS = 3, /* by the pawns, and by each colour's other pieces */
    CONTINUATION_PLIES = 2
};

/* What earlier nodes have taught. Zeroed, it knows nothing. */
struct histories {
    int16_t butterfly[2][SQUARES * SQUARES];
    int16_t capture[PIECE_SQUARES][PIECE_KINDS];
    int16_t continuation[PIECE_SQUARES + 1][PIECE_SQUARES]; /* the last row follows no move */
    int16_t correction[2][CORRECTION_KINDS][1 << CORRECTION_BITS];
};

/* One ply of the line that is being searched. */
struct frame {
    struct chess_board board;
    struct move_masks masks;
    int ply;
    int reversible_plies; /* how far back this position could have stood before */
    int evaluation;       /* corrected; SCORE_NONE in check */
    chess_move arrival;   /* the move that led here; NO_CHESS_MOVE for the null move */
    chess_move killer;    /* the quiet move that last refuted a sibling */
    int16_t *replies;     /* the continuation history of `arrival` */

    int line_length;
    chess_move line[MAX_PLY];

    /* The move picker's. They are here to keep the thread's stack small. */
    int32_t ranked[MAX_CHESS_MOVES];
};

struct chess_worker {
    const struct chess_kernel *kernel;
    struct search_thread *thread;
    int root_depth;
    int first_null_ply; /* null moves are barred above it while one is verified */

    /* The root's key is at FIFTY_MOVES, after those of the game and before those of the line. */
    uint64_t keys[FIFTY_MOVES + MAX_PLY + 1];

    /* Blank frames come before the root's, so that every ply can look back. */
    struct frame frames[CONTINUATION_PLIES + MAX_PLY + 1];
    struct histories histories;
    struct evaluator evaluator;
};

static ALWAYS_INLINE struct frame *root_frame(struct chess_worker *worker)
{
    return &worker->frames[CONTINUATION_PLIES];
}

static ALWAYS_INLINE bool is_checked(const struct frame *frame)
{
    return frame->masks.checkers != 0;
}

static ALWAYS_INLINE bool is_noisy(const struct chess_board *board, chess_move move)
{
    return taken_piece(board, move) != NO_PIECE || move_promotion(move) != NO_PIECE;
}
