/* Lesson 7: looking ahead. */
#include "must.h"
#include "score.h"

static long nodes;

static int minimax(dmk_game *game, int depth)
{
    nodes++;
    if (depth == 0 || dmk_game_ending(game) != NULL) {
        return final_score(game, depth);
    }
    int best = -BEYOND_MATE;
    dmk_moves *moves = NULL;
    must(dmk_game_legal_moves(game, DMK_CANONICAL, &moves, &error));
    for (int i = 0; i < dmk_moves_count(moves); i++) {
        must(dmk_game_play(game, dmk_moves_at(moves, i), &error));
        const int score = -minimax(game, depth - 1);
        must(dmk_game_undo(game, &error));
        if (score > best) {
            best = score;
        }
    }
    dmk_moves_free(moves);
    return best;
}

int main(void)
{
    dmk_game *game = game_from("r3k3/pp6/8/3N4/8/8/PP6/4K3 w");
    for (int depth = 1; depth <= 4; depth++) {
        nodes = 0;
        const int score = minimax(game, depth);
        printf("depth %d: score %+d, %ld nodes\n", depth, score, nodes);
    }
    dmk_game_free(game);
    return 0;
}
