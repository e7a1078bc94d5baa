/* How the pieces of a variant move and capture: the data that drives the generator. */
#pragma once

#include "base/common.h"

/* North is White's forward. Opposite directions add up to the last one. */
enum direction { NORTH, NORTH_WEST, NORTH_EAST, WEST, EAST, SOUTH_WEST, SOUTH_EAST, SOUTH };

/* Sets of directions, a bit each. */
enum {
    DIRECTION_COUNT = 8,
    NORTHWARDS = 1 << NORTH | 1 << NORTH_WEST | 1 << NORTH_EAST,
    SOUTHWARDS = 1 << SOUTH | 1 << SOUTH_WEST | 1 << SOUTH_EAST,
    DIAGONALS = 1 << NORTH_WEST | 1 << NORTH_EAST | 1 << SOUTH_WEST | 1 << SOUTH_EAST,
    RANKS_AND_FILES = 1 << NORTH | 1 << SOUTH | 1 << WEST | 1 << EAST
};

/* Only the captures of the highest rank are legal. A rank is a sum with these fields, from the most
 * significant down, so one comparison applies a variant's tests in their order. */
#define RANK_VALUE (UINT64_C(1) << 48)
#define RANK_BY_KING (UINT64_C(1) << 40)
#define RANK_KING_TAKEN (UINT64_C(1) << 32)
#define RANK_KING_TAKEN_FIRST (UINT64_C(1) << 31) /* halved for each piece taken before it */
#define RANK_ANY_CAPTURE UINT64_C(1)

/* What adds to a rank. Zeroed, it leaves a free choice. */
struct draughts_priority {
    uint64_t man_taken;
    uint64_t king_taken;
    uint64_t by_king;
    bool kings_early; /* needs a value of one for each piece */
};

struct draughts_movement {
    unsigned step_lines; /* the directions of plain moves; men leave out the backward ones */
    unsigned jump_lines;
    bool men_take_backwards;
    bool men_spare_kings;
    bool flying_kings;
    bool crowns_in_passing; /* a man that touches the far row goes on capturing as a king */
    bool removes_at_once;   /* a jumped piece leaves the board before the next jump */
    int king_run_limit;     /* plain moves in a row by one king while its side has men; 0 for any */
    struct draughts_priority priority;
};

/* In a header, so that a generator can be compiled with it as a constant. */
static const struct draughts_movement international_movement = {
    .step_lines = DIAGONALS,
    .jump_lines = DIAGONALS,
    .men_take_backwards = true,
    .flying_kings = true,
    .priority.man_taken = RANK_VALUE,
    .priority.king_taken = RANK_VALUE,
};
