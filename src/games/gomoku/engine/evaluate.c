#include "gomoku/engine/evaluate.h"

int gomoku_evaluate_setup(const struct setup *setup)
{
    const struct gomoku *game = gomoku_of(setup);
    if (gomoku_is_won(game)) {
        const bool white_won = game->has_five[DMK_WHITE] || game->foul != DMK_NO_CELL;
        return (white_won - game->has_five[DMK_BLACK]) * SCORE_EVALUATION_LIMIT;
    }
    struct board board;
    gomoku_board_load(&board, game, gomoku_weights_for(game->rule));
    return game->stones.turn == DMK_WHITE ? gomoku_evaluate(&board) : -gomoku_evaluate(&board);
}
