/* Lesson 5: knowing a position when it comes again. */
#include "must.h"

int main(void)
{
    const char *const there_and_back[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    dmk_game *game = NULL;
    must(dmk_game_new("chess", NULL, &game, &error));

    const uint64_t start = dmk_board_key(dmk_game_board(game));
    for (int ply = 0; dmk_game_claimable(game) == NULL; ply++) {
        must(dmk_game_play(game, there_and_back[ply % 4], &error));
        if (dmk_board_key(dmk_game_board(game)) == start) {
            printf("back at the start after %d plies\n", ply + 1);
        }
    }
    printf("a draw may be claimed: %s\n", dmk_game_claimable(game));

    dmk_game_free(game);
    return 0;
}
