/* All that the search knows of the evaluation: it announces the root and each move, and asks for
 * scores. Nothing is undone, since a move to a ply replaces what that ply held. Part of the
 * kernel. */
#pragma once

#include "chess/engine/formulas.h"
#include "chess/engine/trained.h"

enum { TEMPO = 12 };

/* The root is ply 0. `network` may be NULL. Here and below, a board must stay where it is for as
 * long as it stands at its ply. */
static ALWAYS_INLINE void evaluator_start(struct evaluator *evaluator,
                                          const struct network *network,
                                          const struct chess_board *root)
{
    evaluator->network = network;
    evaluator->plies[0].board = root;
    if (network != NULL) {
        refresh_sums(network, &evaluator->plies[0], DMK_WHITE);
        refresh_sums(network, &evaluator->plies[0], DMK_BLACK);
    }
}

/* `move` has led to `board` at `ply`. NO_CHESS_MOVE is the null move. */
static ALWAYS_INLINE void evaluator_push(struct evaluator *evaluator, int ply,
                                         const struct chess_board *board, chess_move move)
{
    struct evaluator_ply *state = &evaluator->plies[ply];
    state->board = board;
    state->arrival = move;
    state->has_sums[DMK_WHITE] = false;
    state->has_sums[DMK_BLACK] = false;
}

/* For the side to move at `ply`. */
static ALWAYS_INLINE int evaluator_score(struct evaluator *evaluator, int ply)
{
    struct evaluator_ply *state = &evaluator->plies[ply];
    if (LIKELY(evaluator->network != NULL && !has_bare_king(state->board))) {
        return trained_score(evaluator->network, state);
    }
    const int score = assess(state->board);
    return (state->board->turn == DMK_WHITE ? score : -score) + TEMPO;
}
