/* Cells: a board's squares or points. The index is `row * columns + column`, from 0 at the top
 * left with White at the bottom. Light squares in draughts have an index but are off the board. */
#pragma once

#include "base/bits.h"
#include "base/text.h"

enum { MAX_COLUMNS = 40, MAX_ROWS = 30, MAX_CELLS = MAX_COLUMNS * MAX_ROWS };

struct setup;

struct cell_set {
    uint64_t words[(MAX_CELLS + 63) / 64];
};

static inline void cell_set_add(struct cell_set *set, int cell)
{
    set->words[cell / 64] |= bit_at(cell % 64);
}

static inline void cell_set_remove(struct cell_set *set, int cell)
{
    set->words[cell / 64] &= ~bit_at(cell % 64);
}

static inline bool cell_set_has(const struct cell_set *set, int cell)
{
    return bits_have(set->words[cell / 64], cell % 64);
}

int cell_set_count(const struct cell_set *set);

/* The first cell after `cell`, or DMK_NO_CELL. Start from DMK_NO_CELL. */
int cell_set_next(const struct cell_set *set, int cell);

struct cell_name {
    char text[8];
};

/* DMK_NO_CELL outside the grid. */
int cell_at(const struct setup *setup, int row, int column);

/* What players call it: its number where the game numbers its squares, else as "h8". */
struct cell_name cell_name(const struct setup *setup, int cell);

/* "a" to "z", then "aa". */
struct cell_name column_name(int column);

/* Reads "h8", a square's number, or a zero-based "row column". DMK_NO_CELL outside the grid. */
int cell_read(const struct setup *setup, struct span text);

/* Whether `text` has the form "h8" or "row column", on this board or a larger one. */
bool cell_is_well_formed(struct span text);
