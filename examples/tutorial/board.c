/* Lesson 1: a board is a row of cells, and each holds a letter. */
#include "must.h"

int main(void)
{
    dmk_board *board = NULL;
    must(dmk_board_new("chess", NULL, &board, &error));

    const int columns = dmk_board_columns(board);
    for (int row = 0; row < dmk_board_rows(board); row++) {
        for (int column = 0; column < columns; column++) {
            putchar(dmk_board_get(board, row * columns + column));
        }
        putchar('\n');
    }

    const int cell = dmk_board_cell_named(board, "e1");
    printf("e1 is cell %d, and holds %c\n", cell, dmk_board_get(board, cell));
    dmk_board_free(board);
    return 0;
}
