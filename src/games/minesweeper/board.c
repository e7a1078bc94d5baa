#include "minesweeper/board.h"

void minefield_set_tile(struct setup *setup, int cell, int tile)
{
    struct minefield *field = minefield_edit(setup);
    const int shift = cell % 2 * 4;
    field->tiles[cell / 2] = (uint8_t)((field->tiles[cell / 2] & ~(0xf << shift)) | tile << shift);
    field->opened += tile_is_number(tile);
    field->exploded |= tile == TILE_EXPLODED;
}

char minefield_letter(const struct setup *setup, int cell)
{
    const int tile = minefield_tile(setup, cell);
    if (tile_is_number(tile)) {
        return (char)(tile == 0 ? DMK_EMPTY : '0' + tile);
    }
    if (tile == TILE_EXPLODED) {
        return MINE_LETTER;
    }
    return tile_has_flag(tile) ? FLAG_LETTER : COVERED_LETTER;
}

int minefield_count_around(const struct setup *setup, int cell, bool (*test)(int tile))
{
    const struct neighbours around = grid_neighbours(minefield_grid(setup), cell);
    int count = 0;
    for (int i = 0; i < around.count; i++) {
        count += test(minefield_tile(setup, around.cells[i]));
    }
    return count;
}

void minefield_lay(struct setup *setup, const struct cell_set *mines)
{
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int tile = minefield_tile(setup, cell);
        if (cell_set_has(mines, cell) && (tile == TILE_COVERED || tile == TILE_FLAG)) {
            minefield_set_tile(setup, cell,
                               tile == TILE_FLAG ? TILE_FLAGGED_MINE : TILE_COVERED_MINE);
        }
    }
    minefield_edit(setup)->dealt = true;
    minefield_edit(setup)->seed = 0;
}

/* Returns whether the cell is blank. */
static bool show_number(struct setup *setup, int cell)
{
    const int number = minefield_count_around(setup, cell, tile_has_mine);
    minefield_set_tile(setup, cell, number);
    return number == 0;
}

void minefield_open(struct setup *setup, int cell)
{
    if (tile_has_mine(minefield_tile(setup, cell))) {
        minefield_set_tile(setup, cell, TILE_EXPLODED);
        return;
    }
    int16_t blanks[MAX_CELLS];
    int count = 0;
    if (show_number(setup, cell)) {
        blanks[count++] = (int16_t)cell;
    }
    while (count > 0) {
        const struct neighbours around = grid_neighbours(minefield_grid(setup), blanks[--count]);
        for (int i = 0; i < around.count; i++) {
            const int other = around.cells[i];
            if (!tile_is_number(minefield_tile(setup, other)) && show_number(setup, other)) {
                blanks[count++] = (int16_t)other;
            }
        }
    }
}

void minefield_toggle_flag(struct setup *setup, int cell)
{
    const int tile = minefield_tile(setup, cell);
    if (tile_has_mine(tile)) {
        minefield_set_tile(setup, cell,
                           tile_has_flag(tile) ? TILE_COVERED_MINE : TILE_FLAGGED_MINE);
    } else {
        minefield_set_tile(setup, cell, tile_has_flag(tile) ? TILE_COVERED : TILE_FLAG);
    }
}

void minefield_knowledge(const struct setup *setup, struct knowledge *knowledge)
{
    knowledge_start(knowledge, minefield_grid(setup), minefield_of(setup)->mines);
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int tile = minefield_tile(setup, cell);
        if (tile_is_number(tile) || tile == TILE_EXPLODED) {
            knowledge_learn(knowledge, cell, tile == TILE_EXPLODED ? CELL_MINE : tile);
        }
    }
}
