/* Lesson 3: list the legal moves, play one, take it back. */
#include "must.h"

/* How many different ways there are to play the next `depth` moves. */
static long count_futures(dmk_game *game, int depth)
{
    if (depth == 0) {
        return 1;
    }
    long count = 0;
    dmk_moves *moves = NULL;
    must(dmk_game_legal_moves(game, DMK_CANONICAL, &moves, &error));
    for (int i = 0; i < dmk_moves_count(moves); i++) {
        must(dmk_game_play(game, dmk_moves_at(moves, i), &error));
        count += count_futures(game, depth - 1);
        must(dmk_game_undo(game, &error));
    }
    dmk_moves_free(moves);
    return count;
}

int main(void)
{
    dmk_game *game = NULL;
    must(dmk_game_new("chess", NULL, &game, &error));
    for (int depth = 1; depth <= 3; depth++) {
        printf("depth %d: %ld\n", depth, count_futures(game, depth));
    }
    if (dmk_game_play(game, "Bc4", &error) != DMK_OK) {
        printf("Bc4 is refused: %s\n", error.message);
    }
    dmk_game_free(game);
    return 0;
}
