/* Lesson 6: a number for a position. */
#include "evaluate.h"
#include "must.h"

int main(void)
{
    const char *const moves[] = {"e4", "d5", "exd5", "Qxd5"};
    dmk_game *game = NULL;
    must(dmk_game_new("chess", NULL, &game, &error));
    for (int i = 0; i < 4; i++) {
        must(dmk_game_play(game, moves[i], &error));
        printf("%-5s %+d\n", moves[i], evaluate(dmk_game_board(game), NULL));
    }
    dmk_game_free(game);
    return 0;
}
