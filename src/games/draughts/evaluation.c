#include "draughts/evaluation.h"

static int material(const struct setup *setup, dmk_colour colour)
{
    const struct draughts_board *board = draughts_board(setup);
    const int king = game_piece(setup->game, 'W')->value;
    return 100 *
           (set_count(board_men(board, colour)) + king * set_count(board_kings(board, colour)));
}

int draughts_evaluate_setup(const struct setup *setup)
{
    const int lead = material(setup, DMK_WHITE) - material(setup, DMK_BLACK);
    return draughts_variant(setup->game)->goal == GOAL_NO_MOVE ? -lead : lead;
}
