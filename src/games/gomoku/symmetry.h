/* The rotations and reflections that leave the stones as they are. */
#pragma once

#include "gomoku/state.h"

/* Symmetries about the middle of a rectangle of points. */
struct symmetries {
    int size; /* of the board */
    int top;
    int left;
    int height;
    int width;
    unsigned held; /* a bit for each of the eight */
};

/* About the board's centre. Points that they swap give the very same game. */
struct symmetries gomoku_board_symmetries(const struct gomoku *game);

/* About the middle of the stones, of which there is at least one. They include the board's. */
struct symmetries gomoku_stone_symmetries(const struct gomoku *game);

/* The first of the cells on the board that the symmetries take `cell` to, itself included. */
int gomoku_first_twin(const struct symmetries *symmetries, int cell);
