/* Lesson 8: the same answer for less work. */
#include "must.h"
#include "score.h"

static long nodes;

static int alpha_beta(dmk_game *game, int depth, int alpha, int beta)
{
    nodes++;
    if (depth == 0 || dmk_game_ending(game) != NULL) {
        return final_score(game, depth);
    }
    dmk_moves *moves = NULL;
    must(dmk_game_legal_moves(game, DMK_CANONICAL, &moves, &error));
    for (int i = 0; i < dmk_moves_count(moves) && alpha < beta; i++) {
        must(dmk_game_play(game, dmk_moves_at(moves, i), &error));
        const int score = -alpha_beta(game, depth - 1, -beta, -alpha);
        must(dmk_game_undo(game, &error));
        if (score > alpha) {
            alpha = score;
        }
    }
    dmk_moves_free(moves);
    return alpha;
}

static void ask_libdamoku(const dmk_game *game, bool prunes)
{
    const dmk_minimax search = {
        .size = sizeof search, .depth = 4, .alpha_beta = prunes, .evaluate = evaluate};
    dmk_result result = {.size = sizeof result};
    must(dmk_game_minimax(game, &search, &result, &error));
    printf("libdamoku's %s: %s, score %+d, %ld nodes\n", prunes ? "alpha-beta" : "minimax",
           result.best, result.score, (long)result.nodes);
}

int main(void)
{
    dmk_game *game = game_from("r3k3/pp6/8/3N4/8/8/PP6/4K3 w");
    const int score = alpha_beta(game, 4, -BEYOND_MATE, BEYOND_MATE);
    printf("ours: score %+d, %ld nodes\n", score, nodes);
    ask_libdamoku(game, false);
    ask_libdamoku(game, true);
    dmk_game_free(game);
    return 0;
}
