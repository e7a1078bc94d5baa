/* bench_walk: how fast a program walks a tree of moves through the public API. Every leaf is played
 * and taken back. */
#include <damoku/damoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_MOVES = 512 };

static uint64_t walk(dmk_game *game, int depth, bool asks_if_over)
{
    if (depth == 0) {
        if (asks_if_over) {
            dmk_game_ending(game);
        }
        return 1;
    }
    dmk_move moves[MOST_MOVES];
    const int count = dmk_game_list(game, moves, MOST_MOVES);
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        if (dmk_game_make(game, &moves[i], NULL) != DMK_OK) {
            abort();
        }
        leaves += walk(game, depth - 1, asks_if_over);
        dmk_game_undo(game, NULL);
    }
    return leaves;
}

static double nanoseconds_a_leaf(dmk_game *game, int depth, bool asks_if_over)
{
    const clock_t start = clock();
    const uint64_t leaves = walk(game, depth, asks_if_over);
    return 1e9 * (double)(clock() - start) / CLOCKS_PER_SEC / (double)leaves;
}

int main(void)
{
    static const struct {
        const char *game;
        int depth;
        const char *moves[11];
    } walks[] = {
        {"chess", 5, {"e4", "e5", "Nf3", "Nc6", "Bc4", "Bc5"}},
        {"international", 8, {NULL}},
        {"renju", 3, {"h8", "h9", "i9", "g7", "i7", "i8", "j8", "k9", "g10", "j7"}},
    };
    for (size_t i = 0; i < sizeof walks / sizeof *walks; i++) {
        dmk_game *game = NULL;
        dmk_status status = dmk_game_new(walks[i].game, NULL, &game, NULL);
        for (const char *const *move = walks[i].moves; status == DMK_OK && *move != NULL; move++) {
            status = dmk_game_play(game, *move, NULL);
        }
        if (status != DMK_OK) {
            abort();
        }
        printf("%-14s %4.0f ns a leaf, and %4.0f ns if each is asked whether the game is over\n",
               walks[i].game, nanoseconds_a_leaf(game, walks[i].depth, false),
               nanoseconds_a_leaf(game, walks[i].depth, true));
        dmk_game_free(game);
    }
    return 0;
}
