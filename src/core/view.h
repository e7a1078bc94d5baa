/* A board as it is shown: all that a front end or a diagram needs to draw it. */
#pragma once

#include "core/position.h"

enum mark {
    MARK_DARK = 1 << 0,
    MARK_STAR = 1 << 1,         /* a dotted point of a gomoku board */
    MARK_LAST_MOVE = 1 << 2,    /* on the route of the last move */
    MARK_TAKEN = 1 << 3,        /* the last move took a piece here */
    MARK_CHECK = 1 << 4,        /* a king in check, or the mine that went off */
    MARK_WINNING = 1 << 5,      /* part of the winning line */
    MARK_FORBIDDEN = 1 << 6,    /* a forbidden point, or a flag that proved wrong */
    MARK_MUST_CAPTURE = 1 << 7, /* a piece that can make the forced capture */
    MARK_OFFERED = 1 << 8       /* one of the fifth moves on offer */
};

struct cell_view {
    int16_t piece; /* a letter, DMK_EMPTY or DMK_OFF_BOARD */
    uint16_t marks;
};

struct view {
    struct setup setup;    /* for its game, size and names; never read hidden state from it */
    struct message prompt; /* what to know or do now, where the board does not tell; or empty */
    struct message
        question; /* for buttons, in place of a prompt that names what to type; or empty */
    struct cell_view cells[MAX_CELLS];
};

void view_of_setup(struct view *view, const struct setup *setup);

/* The same, with check, forbidden points and all else that the rules point out. */
void view_of_position(struct view *view, const struct position *position);

/* Marks the move that led from `before` to the board in `view`. */
void view_mark_move(struct view *view, const struct position *before, struct move move);

enum { NO_CHANCE = -1, CERTAIN = 1000 };

/* A figure that a hint can show on each cell: in minesweeper, the chance of a mine. */
struct chances {
    bool exact;                   /* false if those between 0 and CERTAIN are estimates */
    int16_t per_mille[MAX_CELLS]; /* or NO_CHANCE; 0 and CERTAIN are proved, never rounded to */
};

/* In a game that leaves nothing to chance, every cell gets NO_CHANCE. */
MUST_CHECK dmk_status view_chances(struct chances *chances, const struct position *position,
                                   struct fault *fault);

/* A diagram in ASCII with coordinates, each line ended by a newline. */
void view_write_diagram(const struct view *view, bool flipped, struct buffer *out);
