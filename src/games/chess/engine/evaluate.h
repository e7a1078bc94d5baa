/* All that the search knows of the evaluation: it announces the root and each move, and asks for
 * scores. Nothing is undone, since a move to a ply replaces what that ply held. Part of the
 * kernel. */
#pragma once

#include "chess/engine/formulas.h"

enum { TEMPO = 12 };

/* The root is ply 0. */
static ALWAYS_INLINE void evaluator_start(struct evaluator *evaluator,
                                          const struct chess_board *root)
{
    evaluator->plies[0] = (struct evaluator_ply){.known = true, .structure = assess_pawns(root)};
}

/* `move` leads from `before` to `ply`. NO_CHESS_MOVE is the null move. */
static ALWAYS_INLINE void evaluator_push(struct evaluator *evaluator, int ply,
                                         const struct chess_board *before, chess_move move)
{
    const bitboard touched = bit_at(move_from(move)) | bit_at(move_to(move));
    evaluator->plies[ply] = evaluator->plies[ply - 1];
    evaluator->plies[ply].known &= (touched & before->pieces[PAWN]) == 0;
}

/* For the side to move on `board`, which stands at `ply`. */
static ALWAYS_INLINE int evaluator_score(struct evaluator *evaluator, int ply,
                                         const struct chess_board *board)
{
    struct evaluator_ply *state = &evaluator->plies[ply];
    if (!state->known) {
        *state = (struct evaluator_ply){.known = true, .structure = assess_pawns(board)};
    }
    const int score = assess(board, &state->structure);
    return (board->turn == DMK_WHITE ? score : -score) + TEMPO;
}

/* From White's view, on any arrangement, outside a search. */
KERNEL int evaluate_alone(const struct chess_board *board)
{
    const struct pawn_structure structure = assess_pawns(board);
    return assess(board, &structure);
}
