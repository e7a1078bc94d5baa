/* A guess at who is winning, in hundredths of a pawn. Lesson 6 explains it. */
#pragma once

#include <damoku/damoku.h>

#include <ctype.h>
#include <stdlib.h>

static inline int worth_of(int piece)
{
    switch (tolower(piece)) {
    case 'p':
        return 100;
    case 'n':
    case 'b':
        return 300;
    case 'r':
        return 500;
    case 'q':
        return 900;
    default:
        return 0;
    }
}

/* Pawns are better the further they have come, and other pieces near the middle. */
static inline int bonus_for_place(int piece, int row, int column)
{
    const int from_middle = abs(2 * row - 7) + abs(2 * column - 7);
    switch (piece) {
    case 'P':
        return 8 * (6 - row);
    case 'p':
        return 8 * (row - 1);
    case 'K':
    case 'k':
        return 0;
    default:
        return 2 * (14 - from_middle);
    }
}

/* Above 0 is good for White. */
static inline int evaluate(const dmk_board *board, void *context)
{
    (void)context;
    int score = 0;
    for (int cell = 0; cell < 64; cell++) {
        const int piece = dmk_board_get(board, cell);
        if (piece != DMK_EMPTY) {
            const int worth = worth_of(piece) + bonus_for_place(piece, cell / 8, cell % 8);
            score += isupper(piece) ? worth : -worth;
        }
    }
    return score;
}
