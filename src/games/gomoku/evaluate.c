#include "gomoku/evaluate.h"

#include <stdlib.h>

/* A stone is worth more the nearer it is to the centre. */
int gomoku_evaluate_setup(const struct setup *setup)
{
    const int size = setup->rows;
    int score = 0;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int worth = size - abs(cell / size - size / 2) - abs(cell % size - size / 2);
        score += setup_piece(setup, cell) == WHITE_STONE ? worth : 0;
        score -= setup_piece(setup, cell) == BLACK_STONE ? worth : 0;
    }
    return score;
}
