/* Games as arrays, for machine learning: one at a time, or thousands in one call.
 *
 * A position is an observation: `planes * rows * columns` bytes, each 0 or 1. A move is an action,
 * a number below `actions`, and a mask has a byte for each, 1 if it is legal. Both are from the
 * side of the seat to act, and mean the same in every release: docs/batches.md lists them. */
#ifndef DAMOKU_BATCH_H
#define DAMOKU_BATCH_H

#include "move.h"

DMK_BEGIN

typedef struct dmk_shape {
    size_t size;
    int planes;
    int rows;
    int columns;
    int actions;
} dmk_shape;

/* ---- One game ------------------------------------------------------------------------------
 *
 * In minesweeper these fail with DMK_UNSUPPORTED. */

/* It follows from the first position, and holds for the whole game. */
DMK_API dmk_status dmk_game_shape(const dmk_game *game, dmk_shape *shape, dmk_error *error);

/* Fills both arrays for the present position. DMK_TOO_LARGE is for a contrived board of draughts
 * with more moves than there are actions. */
DMK_API dmk_status dmk_game_observe(const dmk_game *game, uint8_t *observation, uint8_t *mask,
                                    dmk_error *error);

/* From a legal move to its action, and back. These fail with DMK_ILLEGAL_MOVE or DMK_GAME_OVER. */
DMK_API dmk_status dmk_game_action_of(const dmk_game *game, const dmk_move *move, int *action,
                                      dmk_error *error);
DMK_API dmk_status dmk_game_move_of(const dmk_game *game, int action, dmk_move *move,
                                    dmk_error *error);

/* ---- Batches -------------------------------------------------------------------------------- */

/* Games of one kind that move together. A draw is claimed as soon as a move allows it, and a game
 * that ends starts again at once. The number of threads changes nothing but the speed. */
typedef struct dmk_batch dmk_batch;

/* The caller's arrays, each with an item for every game. */
typedef struct dmk_arrays {
    size_t size;
    uint8_t *observations;
    uint8_t *masks;
    uint8_t *seats; /* who acts next */

    /* Only a step writes these two. */
    float *rewards; /* for the seat that has just acted: 1 for a win, -1 for a loss, or else 0 */
    uint8_t *done;  /* 1 where the step ended the game, so that the rest is about a new one */
} dmk_arrays;

/* `count` is from 1 to 16,777,216, and `threads` up to 256, where 0 is one for each core. The
 * option "seed=N" fixes the starts of Chess960 and what `dmk_batch_sample` chooses. Fails as
 * `dmk_game_start` does, with DMK_UNSUPPORTED in minesweeper, or with DMK_GAME_OVER. */
DMK_API dmk_status dmk_batch_new(const dmk_start *start, int count, int threads, dmk_batch **batch,
                                 dmk_error *error);
DMK_API void dmk_batch_free(dmk_batch *batch);

/* Starts every game again, and fills the arrays. */
DMK_API dmk_status dmk_batch_reset(dmk_batch *batch, const dmk_arrays *arrays, dmk_error *error);

/* Plays an action in every game, and fills the arrays. If one is illegal, it plays none, and
 * DMK_ILLEGAL_MOVE names the first such game. If a new position fails as in `dmk_game_observe`,
 * the actions have been played: reset the batch. */
DMK_API dmk_status dmk_batch_step(dmk_batch *batch, const int64_t *actions,
                                  const dmk_arrays *arrays, dmk_error *error);

/* Chooses a legal action for every game, each as likely as any other. */
DMK_API dmk_status dmk_batch_sample(dmk_batch *batch, int64_t *actions, dmk_error *error);

/* A copy of the game at `index`, with its moves so far. Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_batch_game(const dmk_batch *batch, int index, dmk_game **game,
                                  dmk_error *error);

DMK_END

#endif
