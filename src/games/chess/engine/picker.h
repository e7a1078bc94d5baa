/* Hands out a node's moves, the most promising first. Most nodes end at their first move or two, so
 * each kind is generated only when its turn comes. Part of the kernel. */
#pragma once

#include "chess/engine/exchange.h"
#include "chess/engine/history.h"

enum stage {
    HASH_MOVE,
    LIST_NOISY,
    GOOD_NOISY,
    LIST_QUIET,
    QUIET,
    BAD_NOISY,
};

/* The frame's `ranked` holds the bad noisy moves that were put off, then moves already given, then
 * those from `next` to `end`. An entry has a rank in its upper half and a move in its lower. */
struct picker {
    struct frame *frame;
    struct histories *histories;
    enum stage stage;
    chess_move hash_move; /* legal, or NO_CHESS_MOVE */
    chess_move killer;    /* once it has been given */
    bool skips_quiet;     /* the caller may set this at any time */
    bool skips_bad;
    int next;
    int end;
    int next_bad;
    int bad_count;
};

enum { CHECK_RANK = HISTORY_LIMIT / 2 };

_Static_assert((1 + CONTINUATION_PLIES) * HISTORY_LIMIT + CHECK_RANK <= INT16_MAX,
               "a rank fits half an entry");

static ALWAYS_INLINE struct picker picker_start(struct chess_worker *worker, struct frame *frame,
                                                chess_move hash_move)
{
    return (struct picker){.frame = frame, .histories = &worker->histories, .hash_move = hash_move};
}

/* Whether the piece that moves will itself attack the king. */
static ALWAYS_INLINE bool checks_directly(const struct chess_board *board, chess_move move)
{
    const enum piece piece = moved_piece(board, move);
    const bitboard attacks = piece == PAWN
                                 ? pawn_attacks(board->turn, move_to(move))
                                 : piece_attacks(piece, move_to(move), occupied_squares(board));
    return (attacks & pieces_of(board, opposite(board->turn), KING)) != 0;
}

static ALWAYS_INLINE void add_ranked(struct picker *picker, chess_move move, int rank)
{
    picker->frame->ranked[picker->end] = rank * (UINT16_MAX + 1) + move;
    picker->end += move != picker->hash_move && move != picker->killer;
}

KERNEL NEVER_INLINE void list_noisy(struct picker *picker)
{
    const struct frame *frame = picker->frame;
    const struct chess_board *board = &frame->board;
    chess_move moves[MAX_CHESS_MOVES];
    const int count = list_legal_moves(board, board->turn, &frame->masks, NOISY_MOVES, moves);
    for (int i = 0; i < count; i++) {
        const int record = *capture_entry(picker->histories, board, moves[i]);
        add_ranked(picker, moves[i],
                   8 * immediate_gain(board, moves[i]) + record / 4 -
                       (int)moved_piece(board, moves[i]));
    }
}

KERNEL NEVER_INLINE void list_quiet(struct picker *picker)
{
    const struct frame *frame = picker->frame;
    const struct chess_board *board = &frame->board;
    const dmk_colour them = opposite(board->turn);
    const int king = king_square(board, them);
    const bitboard diagonal = bishop_attacks(king, occupied_squares(board));
    const bitboard straight = rook_attacks(king, occupied_squares(board));
    const bitboard checking[PIECE_KINDS] = {[PAWN] = pawn_attacks(them, king),
                                            [KNIGHT] = knight_attacks(king),
                                            [BISHOP] = diagonal,
                                            [ROOK] = straight,
                                            [QUEEN] = diagonal | straight};

    chess_move moves[MAX_CHESS_MOVES];
    const int count = list_legal_moves(board, board->turn, &frame->masks, QUIET_MOVES, moves);
    for (int i = 0; i < count; i++) {
        const bool checks = bits_have(checking[moved_piece(board, moves[i])], move_to(moves[i]));
        add_ranked(picker, moves[i],
                   quiet_history(picker->histories, frame, moves[i]) + checks * CHECK_RANK);
    }
}

/* One pass of a selection sort, without branches: the larger of each pair is carried along. */
static ALWAYS_INLINE chess_move take_best(struct picker *picker)
{
    int32_t *ranked = picker->frame->ranked;
    int32_t best = ranked[picker->next++];
    for (int i = picker->next, end = picker->end; i < end; i++) {
        const int32_t other = ranked[i];
        ranked[i] = min_int(best, other);
        best = max_int(best, other);
    }
    return (chess_move)best;
}

static ALWAYS_INLINE chess_move take_good_noisy(struct picker *picker)
{
    while (picker->next < picker->end) {
        const chess_move move = take_best(picker);
        const bool underpromotes =
            move_promotion(move) != NO_PIECE && move_promotion(move) != QUEEN;
        if (!underpromotes && exchange_gains(&picker->frame->board, move, 0)) {
            return move;
        }
        picker->frame->ranked[picker->bad_count++] = move;
    }
    return NO_CHESS_MOVE;
}

static ALWAYS_INLINE chess_move take_killer(struct picker *picker)
{
    const struct frame *frame = picker->frame;
    if (!picker->skips_quiet && frame->killer != picker->hash_move &&
        !is_noisy(&frame->board, frame->killer) && move_is_legal(&frame->board, frame->killer)) {
        picker->killer = frame->killer;
    }
    return picker->killer;
}

/* Each legal move comes once, unless its kind is skipped. Then comes NO_CHESS_MOVE. */
KERNEL chess_move picker_next(struct picker *picker)
{
    chess_move move = NO_CHESS_MOVE;
    switch (picker->stage) {
    case HASH_MOVE:
        picker->stage = LIST_NOISY;
        if (picker->hash_move != NO_CHESS_MOVE) {
            return picker->hash_move;
        }
        __attribute__((fallthrough));
    case LIST_NOISY:
        list_noisy(picker);
        picker->stage = GOOD_NOISY;
        __attribute__((fallthrough));
    case GOOD_NOISY:
        move = take_good_noisy(picker);
        if (move != NO_CHESS_MOVE) {
            return move;
        }
        picker->stage = LIST_QUIET;
        move = take_killer(picker);
        if (move != NO_CHESS_MOVE) {
            return move;
        }
        __attribute__((fallthrough));
    case LIST_QUIET:
        if (!picker->skips_quiet) {
            list_quiet(picker);
        }
        picker->stage = QUIET;
        __attribute__((fallthrough));
    case QUIET:
        if (!picker->skips_quiet && picker->next < picker->end) {
            return take_best(picker);
        }
        picker->stage = BAD_NOISY;
        __attribute__((fallthrough));
    case BAD_NOISY:
        if (!picker->skips_bad && picker->next_bad < picker->bad_count) {
            return (chess_move)picker->frame->ranked[picker->next_bad++];
        }
    }
    return NO_CHESS_MOVE;
}
