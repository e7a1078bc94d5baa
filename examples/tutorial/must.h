/* The lessons stop at the first failure, so that they can be about games and not about errors. */
#pragma once

#include <damoku/damoku.h>

#include <stdio.h>
#include <stdlib.h>

static dmk_error error;

/* Pass it the result of a call that was given `&error`. */
static inline void must(dmk_status status)
{
    if (status != DMK_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

/* A game of chess that starts from a FEN. */
static inline dmk_game *game_from(const char *fen)
{
    dmk_board *board = NULL;
    dmk_game *game = NULL;
    must(dmk_board_new("chess", NULL, &board, &error));
    must(dmk_board_read(board, fen, &error));
    must(dmk_game_from_board(board, &game, &error));
    dmk_board_free(board);
    return game;
}
