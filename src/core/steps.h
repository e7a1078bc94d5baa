/* A move as a person enters it: a route of steps, each a cell or a choice. A front end sends the
 * steps so far and learns which may follow, so it needs no code for multiple jumps, castling,
 * promotion, swaps or flags. */
#pragma once

#include "core/position.h"

/* A cell's index, or FIRST_CHOICE plus an index into the game's choices. */
enum { FIRST_CHOICE = MAX_CELLS };

/* A capture cannot take more pieces than the 72 squares of the largest draughts board hold. */
enum { MAX_STEPS = 72 };

struct route {
    int count;
    int16_t steps[MAX_STEPS];
};

static inline bool step_is_cell(int step)
{
    return step < FIRST_CHOICE;
}

static inline void route_add(struct route *route, int step)
{
    if (route->count < MAX_STEPS) {
        route->steps[route->count++] = (int16_t)step;
    }
}

struct next_steps {
    struct move complete;  /* the move that the steps make, or NO_MOVE while more are needed */
    struct move only;      /* the one move that starts with them, or NO_MOVE if there are more */
    struct cell_set cells; /* the cells that may follow */
    uint32_t choices;      /* the choices that may follow, a bit each */
};

/* Fails, with the rule that is broken, if no legal move starts with `so_far`. */
MUST_CHECK dmk_status steps_next(const struct position *position, const struct route *so_far,
                                 struct next_steps *next, struct fault *fault);

/* The route along which to show a move. It is empty for NULL_MOVE. */
struct route steps_of_move(const struct position *position, struct move move);

/* Reads a cell's name or a choice's code as a step. Returns -1 if it is neither. */
int step_read(const struct setup *setup, struct span text);
