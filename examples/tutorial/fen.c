/* Lesson 2: a position as one line of text. */
#include "must.h"

int main(void)
{
    dmk_board *board = NULL;
    char fen[128];
    must(dmk_board_new("chess", NULL, &board, &error));

    must(dmk_board_read(board, "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", &error));
    must(dmk_board_set(board, dmk_board_cell_named(board, "c1"), 'R', &error));
    dmk_board_write(board, fen, sizeof fen);
    puts(fen);

    dmk_game *game = NULL;
    must(dmk_board_set(board, dmk_board_cell_named(board, "e8"), DMK_EMPTY, &error));
    if (dmk_game_from_board(board, &game, &error) != DMK_OK) {
        printf("No game: %s\n", error.message);
    }

    dmk_game_free(game);
    dmk_board_free(board);
    return 0;
}
