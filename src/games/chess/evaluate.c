#include "chess/names.h"
#include "chess/rules.h"

int chess_evaluate(const struct chess_board *board)
{
    int score = 0;
    for (enum piece piece = PAWN; piece < KING; piece++) {
        const int surplus = bits_count(pieces_of(board, DMK_WHITE, piece)) -
                            bits_count(pieces_of(board, DMK_BLACK, piece));
        score += 100 * surplus * piece_type_of(DMK_WHITE, piece)->value;
    }
    return score;
}
