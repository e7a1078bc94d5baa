/* What the pieces of a board can reach and attack. */
#include "api/handles.h"

static int store_cells(const struct cell_set *set, int *cells, int capacity)
{
    int count = 0;
    for (int cell = cell_set_next(set, DMK_NO_CELL); cell != DMK_NO_CELL;
         cell = cell_set_next(set, cell)) {
        if (count < capacity) {
            cells[count] = cell;
        }
        count++;
    }
    return count;
}

static bool is_on_board(const dmk_board *board, int cell)
{
    return dmk_board_get(board, cell) != DMK_OFF_BOARD;
}

bool dmk_board_can_enter(const dmk_board *board, int from, int to)
{
    struct reach reach;
    return is_on_board(board, to) && setup_reach(api_setup(board), from, &reach, NULL) == DMK_OK &&
           cell_set_has(&reach.enters, to);
}

bool dmk_board_can_capture(const dmk_board *board, int from, int to)
{
    struct reach reach;
    return is_on_board(board, to) && setup_reach(api_setup(board), from, &reach, NULL) == DMK_OK &&
           cell_set_has(&reach.captures, to);
}

int dmk_board_targets(const dmk_board *board, int from, int *cells, int capacity)
{
    struct reach reach;
    if (setup_reach(api_setup(board), from, &reach, NULL) == DMK_NO_MEMORY) {
        return -1;
    }
    return store_cells(&reach.enters, cells, capacity);
}

int dmk_board_king(const dmk_board *board, dmk_colour colour)
{
    const struct rules *rules = api_setup(board)->game->rules;
    if (rules->king == NULL || !api_is_side(colour)) {
        return DMK_NO_CELL;
    }
    return rules->king(api_setup(board), colour);
}

bool dmk_board_in_check(const dmk_board *board, dmk_colour colour)
{
    return dmk_board_attackers(board, dmk_board_king(board, colour), opposite(colour), NULL, 0) > 0;
}

int dmk_board_attackers(const dmk_board *board, int cell, dmk_colour colour, int *cells,
                        int capacity)
{
    const struct rules *rules = api_setup(board)->game->rules;
    struct cell_set attackers = {0};
    if (rules->attackers != NULL && is_on_board(board, cell) && api_is_side(colour)) {
        rules->attackers(api_setup(board), cell, colour, &attackers);
    }
    return store_cells(&attackers, cells, capacity);
}
