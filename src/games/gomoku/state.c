#include "gomoku/state.h"

int gomoku_count(const struct gomoku *game, int piece)
{
    int count = 0;
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        count += game->stones.cells[cell] == piece;
    }
    return count;
}

void gomoku_mark_points(const struct gomoku *game, char piece, uint8_t *restrict marks)
{
    const int count = gomoku_cell_count(game);
    for (int cell = 0; cell < count; cell++) {
        marks[cell] = game->stones.cells[cell] == piece;
    }
}

void gomoku_find_fives(struct gomoku *game)
{
    game->has_five[DMK_WHITE] = false;
    game->has_five[DMK_BLACK] = false;
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        if (gomoku_stone_wins(&game->stones, game->rule, cell)) {
            game->has_five[game->stones.cells[cell] == BLACK_STONE ? DMK_BLACK : DMK_WHITE] = true;
        }
    }
}

enum foul gomoku_foul_at(const struct gomoku *game, int cell)
{
    if (!gomoku_fouls_apply(game)) {
        return FOUL_NONE;
    }
    struct stones scratch = game->stones;
    return gomoku_foul(&scratch, cell);
}

void gomoku_add_stone(struct gomoku *game, int cell)
{
    const dmk_colour colour = game->stones.turn;
    if (gomoku_foul_at(game, cell) != FOUL_NONE) {
        game->foul = (int16_t)cell;
    }
    game->stones.cells[cell] = stone_of(colour);
    game->stones.turn = opposite(colour);
    game->has_five[colour] = gomoku_stone_wins(&game->stones, game->rule, cell);
    game->passes = 0;
}
