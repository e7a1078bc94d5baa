/* Lesson 4: check, checkmate and stalemate. */
#include "must.h"

static void describe(const char *fen)
{
    dmk_game *game = game_from(fen);
    const dmk_board *board = dmk_game_board(game);
    dmk_moves *moves = NULL;
    must(dmk_game_legal_moves(game, DMK_STANDARD, &moves, &error));

    const int king = dmk_board_king(board, DMK_BLACK);
    int cells[2];
    const int attackers = dmk_board_attackers(board, king, DMK_WHITE, cells, 2);
    const char *ending = dmk_game_ending(game);
    printf("attackers: %d, legal moves: %d, ending: %s\n", attackers, dmk_moves_count(moves),
           ending != NULL ? ending : "none");

    dmk_moves_free(moves);
    dmk_game_free(game);
}

int main(void)
{
    describe("7k/8/5K2/8/8/8/8/7Q b");
    describe("7k/6Q1/5K2/8/8/8/8/8 b");
    describe("7k/5Q2/5K2/8/8/8/8/8 b");
    return 0;
}
