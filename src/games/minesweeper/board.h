/* A minefield as the rules hold it, mines and all. */
#pragma once

#include "core/setup.h"
#include "minesweeper/solver/knowledge.h"

enum { COVERED_LETTER = '#', FLAG_LETTER = 'F', MINE_LETTER = '*' };

/* A tile is the number from 0 to 8 on an opened cell, or one of these. Until the deal, no covered
 * tile has a mine. */
enum tile {
    TILE_EXPLODED = MAX_NEIGHBOURS + 1,
    TILE_COVERED,
    TILE_FLAG,
    TILE_COVERED_MINE,
    TILE_FLAGGED_MINE
};

struct MAY_ALIAS minefield {
    uint64_t seed; /* 0 once dealt */
    int16_t mines;
    int16_t opened; /* cells that show a number */
    bool exploded;
    bool dealt;
    bool classic;                 /* matters only while nothing is opened */
    uint8_t tiles[MAX_CELLS / 2]; /* four bits each */
};

_Static_assert(sizeof(struct minefield) <= STATE_BYTES, "the minefield must fit a set-up");

static inline const struct minefield *minefield_of(const struct setup *setup)
{
    return (const struct minefield *)setup->state;
}

static inline struct minefield *minefield_edit(struct setup *setup)
{
    return (struct minefield *)setup->state;
}

static inline struct grid minefield_grid(const struct setup *setup)
{
    return (struct grid){setup->rows, setup->columns};
}

static inline int minefield_tile(const struct setup *setup, int cell)
{
    return minefield_of(setup)->tiles[cell / 2] >> (cell % 2 * 4) & 0xf;
}

static inline bool tile_is_number(int tile)
{
    return tile <= MAX_NEIGHBOURS;
}

static inline bool tile_has_flag(int tile)
{
    return tile == TILE_FLAG || tile == TILE_FLAGGED_MINE;
}

/* Covered, and with no flag. */
static inline bool tile_can_be_opened(int tile)
{
    return tile == TILE_COVERED || tile == TILE_COVERED_MINE;
}

static inline bool tile_has_mine(int tile)
{
    return tile == TILE_EXPLODED || tile == TILE_COVERED_MINE || tile == TILE_FLAGGED_MINE;
}

static inline bool minefield_is_untouched(const struct setup *setup)
{
    return minefield_of(setup)->opened == 0 && !minefield_of(setup)->exploded;
}

/* Whether the mines will be laid around the next cell to be opened. */
static inline bool minefield_next_is_free(const struct setup *setup)
{
    return minefield_is_untouched(setup) && !minefield_of(setup)->dealt;
}

static inline bool minefield_is_over(const struct setup *setup)
{
    const struct minefield *field = minefield_of(setup);
    return field->exploded || field->opened + field->mines == setup_cell_count(setup);
}

/* Sets a tile of a cell that is not yet opened, and keeps the counts true. */
void minefield_set_tile(struct setup *setup, int cell, int tile);

/* What a player saw of a cell while the game went on: of the mines, only one that went off. */
char minefield_letter(const struct setup *setup, int cell);

/* How many tiles around a cell pass a test. */
int minefield_count_around(const struct setup *setup, int cell, bool (*test)(int tile));

/* Puts mines under the covered tiles, which deals the board. */
void minefield_lay(struct setup *setup, const struct cell_set *mines);

/* Opens a covered cell of a dealt board and, from a blank one, all around it. */
void minefield_open(struct setup *setup, int cell);

void minefield_toggle_flag(struct setup *setup, int cell);

/* The only way from a position to the solver. */
void minefield_knowledge(const struct setup *setup, struct knowledge *knowledge);
