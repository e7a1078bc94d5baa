/* Histories: which moves have been refuting others, and where the evaluation has been wrong. */
#pragma once

#include <stdlib.h>

#include "chess/engine/worker.h"

enum {
    HISTORY_LIMIT = 8192,
    CORRECTION_GRAIN = 128 /* an entry at its limit is worth 64 hundredths of a pawn */
};

/* Moves an entry by `bonus`, and the less the nearer it is to the limit, which it never passes. */
static ALWAYS_INLINE void nudge(int16_t *entry, int bonus)
{
    *entry = (int16_t)(*entry + bonus - *entry * abs(bonus) / HISTORY_LIMIT);
}

/* A deeper result counts for more, but it takes several to overturn an entry. */
static ALWAYS_INLINE int history_bonus(int depth)
{
    return min_int(depth * HISTORY_LIMIT / 64, HISTORY_LIMIT / 6);
}

static ALWAYS_INLINE int piece_square(const struct chess_board *board, chess_move move)
{
    return ((int)board->turn * KING + (int)moved_piece(board, move) - PAWN) * SQUARES +
           move_to(move);
}

static ALWAYS_INLINE int16_t *butterfly_entry(struct histories *histories,
                                              const struct chess_board *board, chess_move move)
{
    return &histories->butterfly[board->turn][move % (SQUARES * SQUARES)];
}

static ALWAYS_INLINE int16_t *capture_entry(struct histories *histories,
                                            const struct chess_board *board, chess_move move)
{
    return &histories->capture[piece_square(board, move)][taken_piece(board, move)];
}

/* The move's record on its own, as a reply to the last move, and as a sequel to the one before. */
static ALWAYS_INLINE int quiet_history(struct histories *histories, const struct frame *frame,
                                       chess_move move)
{
    int sum = *butterfly_entry(histories, &frame->board, move);
    for (int back = 0; back < CONTINUATION_PLIES; back++) {
        sum += frame[-back].replies[piece_square(&frame->board, move)];
    }
    return sum;
}

static ALWAYS_INLINE void reward_move(struct histories *histories, const struct frame *frame,
                                      chess_move move, int bonus)
{
    if (is_noisy(&frame->board, move)) {
        nudge(capture_entry(histories, &frame->board, move), bonus);
        return;
    }
    nudge(butterfly_entry(histories, &frame->board, move), bonus);
    for (int back = 0; back < CONTINUATION_PLIES; back++) {
        nudge(&frame[-back].replies[piece_square(&frame->board, move)], bonus);
    }
}

/* Hashing the sets when they are needed is cheaper than carrying keys through every move. */
static ALWAYS_INLINE int16_t *correction_entry(struct histories *histories,
                                               const struct chess_board *board, int kind)
{
    const bitboard pawns = board->pieces[PAWN];
    const bitboard squares = kind < 2 ? board->sides[kind] & ~pawns : pawns;
    const bitboard some = kind < 2 ? diagonal_sliders(board) : board->sides[DMK_WHITE];
    const uint64_t hash = scramble(squares + 3 * flip_squares(squares & some));
    return &histories->correction[board->turn][kind][hash >> (64 - CORRECTION_BITS)];
}

/* The evaluation, shifted by what searches found in positions that share a part of this one. It
 * fades towards a draw as the fifty moves run out. */
static ALWAYS_INLINE int corrected(struct histories *histories, const struct chess_board *board,
                                   int evaluation)
{
    int shift = 0;
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        shift += *correction_entry(histories, board, kind);
    }
    const int faded = evaluation - evaluation * board->quiet_plies / (2 * FIFTY_MOVES);
    return clamp_int(faded + shift / CORRECTION_GRAIN, -SCORE_EVALUATION_LIMIT,
                     SCORE_EVALUATION_LIMIT);
}

/* `error` is how far a search came out above the corrected evaluation. */
static ALWAYS_INLINE void learn_correction(struct histories *histories,
                                           const struct chess_board *board, int error, int depth)
{
    const int bonus = clamp_int(error * depth, -HISTORY_LIMIT / 4, HISTORY_LIMIT / 4);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++) {
        nudge(correction_entry(histories, board, kind), bonus);
    }
}
